import type { ReactElement } from 'react';
import { coveredTime } from '../../balance/coverage.ts';
import { findItem } from '../../level/items.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { SelectField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { NameField } from './NameField.tsx';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useBattle } from '../timeline/useFigures.ts';
import { useSelected } from './binding.ts';
import { Facts } from './Facts.tsx';
import { optionsOf } from './options.ts';
import { PropertiesSection } from './PropertiesSection.tsx';
import { SelectionSection } from './SelectionSection.tsx';

function Score({ ids }: { ids: string[] }): ReactElement {
  const { value: battle, stale } = useBattle();
  const wanted = new Set(ids);
  const total = (key: 'kills' | 'damage'): string =>
    figure(battle?.towers.reduce((sum, tower) => sum + (wanted.has(tower.id) ? tower[key] : 0), 0) ?? 0);
  return <Facts stale={stale} facts={{ Kills: total('kills'), 'Damage dealt': total('damage') }} />;
}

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
      <Section title="Over the whole level">
        <Score ids={ids} />
        {type && items.length === 1 && (
          <Facts facts={{ 'Walking time covered': `${figure(coveredTime(level, items[0]!, type.range))} s` }} />
        )}
      </Section>
      <PropertiesSection kind="tower" items={items} />
    </>
  );
}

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
