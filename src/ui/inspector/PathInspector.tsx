import type { ReactElement } from 'react';
import { PATH_COLORS, pathColor } from '../../level/looks.ts';
import { useLevel } from '../editorContext.ts';
import { ColorField } from '../fields/choices.tsx';
import { useSelected } from './binding.ts';
import { CornerFields } from './CornerFields.tsx';
import { SelectionSection } from './SelectionSection.tsx';
import { NameField } from './NameField.tsx';
import { PropertiesSection } from './PropertiesSection.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { RoutesSection } from './RoutesSection.tsx';
import { IdSection } from './IdSection.tsx';

const ACTIONS = ['reverse', 'duplicate', 'mirrorX', 'rotate', 'paintRoad'];

export function PathInspector(): ReactElement {
  const level = useLevel();
  const { items, bind } = useSelected('path');
  return (
    <>
      <SelectionSection title="Path">
        <NameField {...bind('name', 'Name')} />
        <ColorField
          {...bind('color', 'Colour', pathColor(level, level.paths.indexOf(items[0]!)))}
          presets={PATH_COLORS}
        />
        <CornerFields />
        <div className="button-row">
          {(items.length === 2 ? ['join', ...ACTIONS] : ACTIONS).map((command) => (
            <CommandButton key={command} command={command} />
          ))}
        </div>
      </SelectionSection>
      <RoutesSection />
      {items.length === 1 && <IdSection kind="path" id={items[0]!.id} />}
      <PropertiesSection kind="path" items={items} />
    </>
  );
}
