import type { ReactElement } from 'react';
import { useLevel } from '../editorContext.ts';
import { NumberField } from '../fields/NumberField.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useSelected } from './binding.ts';
import { NameField } from './NameField.tsx';
import { Score } from './Score.tsx';
import { SelectionSection } from './SelectionSection.tsx';

export function TowerTypeInspector(): ReactElement {
  const level = useLevel();
  const { items, bind } = useSelected('towerType');
  const towers = level.towers.filter((tower) => items.some(({ id }) => id === tower.type));
  return (
    <>
      <SelectionSection title="Tower type">
        <NameField {...bind('name', 'Name')} />
        <NumberField {...bind('range', 'Range')} unit="cells" min={0} step={0.25} />
        <NumberField {...bind('damage', 'Damage')} unit="a shot" min={0} step={5} />
        <NumberField {...bind('rate', 'Rate')} unit="shots/s" min={0} step={0.25} />
        <NumberField {...bind('cost', 'Cost')} unit="gold" step={10} />
        <CommandButton command="tool:tower" look="plain" label="Place on the map" aria-pressed={undefined} />
      </SelectionSection>
      <Section title="Over the whole level">
        {towers.length > 0 ? <Score ids={towers.map(({ id }) => id)} /> : <Note>None placed yet.</Note>}
        <Note>The heat map gives the seconds that an average enemy spends in range of each buildable cell.</Note>
      </Section>
    </>
  );
}
