import type { ReactElement } from 'react';
import { PATH_COLORS, pathColor } from '../../level/looks.ts';
import { useLevel } from '../editorContext.ts';
import { ColorField } from '../fields/choices.tsx';
import { TextField } from '../fields/TextField.tsx';
import { useSelected } from './binding.ts';
import { SelectionSection } from './SelectionSection.tsx';

export function PathInspector(): ReactElement {
  const level = useLevel();
  const { items, bind } = useSelected('path');
  return (
    <SelectionSection title="Path">
      <TextField {...bind('name', 'Name')} />
      <ColorField
        {...bind('color', 'Colour', pathColor(level, level.paths.indexOf(items[0]!)))}
        presets={PATH_COLORS}
      />
    </SelectionSection>
  );
}
