import type { ReactElement } from 'react';
import { coveredTime } from '../../balance/coverage.ts';
import { findItem } from '../../level/items.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Button } from '../primitives/Button.tsx';
import { Section } from '../primitives/Section.tsx';
import { useSelected } from './binding.ts';
import { Facts } from './Facts.tsx';
import { optionsOf } from './options.ts';
import { PropertiesSection } from './PropertiesSection.tsx';
import { StartingScore } from './Score.tsx';
import { SelectionSection } from './SelectionSection.tsx';
import { TowerOffers, TowerSteps } from './PlanTowerSections.tsx';

export function TowerInspector(): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const { items, ids, bind } = useSelected('tower');
  const type = findItem(level, 'towerType', bind('type', 'Type').value);
  return (
    <>
      <SelectionSection title="Test tower">
        <SelectField {...bind('type', 'Type')} options={optionsOf(level.towerTypes)} />
        <NumberField {...bind('x', 'X')} unit="cells" />
        <NumberField {...bind('y', 'Y')} unit="cells" />
        {type && (
          <Button label={`Edit ${nameOf(type)}`} onClick={() => editor.select('towerType', [type.id])}>
            <span className="clip-text">Edit {nameOf(type)}</span>
          </Button>
        )}
      </SelectionSection>
      <TowerOffers />
      <Section title="Over the whole level">
        <StartingScore ids={ids} />
        {type && items.length === 1 && (
          <Facts facts={{ 'Walking time covered': `${figure(coveredTime(level, items[0]!, type))} s` }} />
        )}
      </Section>
      <TowerSteps />
      <PropertiesSection kind="tower" items={items} />
    </>
  );
}
