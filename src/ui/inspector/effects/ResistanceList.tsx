import { Plus } from 'lucide';
import type { ReactElement } from 'react';
import type { Enemy, Level } from '../../../level/schema.ts';
import { useLevel } from '../../editorContext.ts';
import { NumberField } from '../../fields/NumberField.tsx';
import { TextField } from '../../fields/TextField.tsx';
import { Button } from '../../primitives/Button.tsx';
import { Note } from '../../primitives/Section.tsx';
import { FACTOR } from '../options.ts';
import { damageTypesOf } from './effect.ts';
import { ListRow, useListEdit } from './ListRow.tsx';

/** Half damage from the first type that the enemy does not resist yet. */
export function nextResistance(level: Level, { resistances = [] }: Enemy): { type: string; factor: number } {
  const isFree = (type: string): boolean => resistances.every((other) => other.type !== type);
  return { type: [...damageTypesOf(level), '', 'magic'].find(isFree) ?? '', factor: 0.5 };
}

export function ResistanceList({ item }: { item: Enemy }): ReactElement {
  const level = useLevel();
  const edit = useListEdit('enemy', item.id, 'resistances');
  const { resistances = [] } = item;
  const dealt = new Set(level.towerTypes.map(({ damageType = '' }) => damageType));
  const remarkOn = (type: string, index: number): string | undefined => {
    if (resistances.findIndex((other) => other.type === type) < index)
      return 'Listed above already, and the first counts.';
    return dealt.has(type) ? undefined : 'No tower type deals this yet.';
  };
  return (
    <>
      {resistances.map(({ type, factor }, i) => (
        <div key={i}>
          <ListRow name={`resistance ${i + 1}`} onRemove={() => edit('Remove resistance', resistances.toSpliced(i, 1))}>
            <TextField
              bare
              label={`Damage type ${i + 1}`}
              placeholder="Plain"
              suggestions={damageTypesOf(level)}
              value={type}
              onChange={(typed) =>
                edit('Change resistance', resistances.with(i, { type: typed, factor }), `resistance ${item.id} ${i}`)
              }
            />
            <NumberField
              bare
              label={`Factor ${i + 1}`}
              {...FACTOR}
              value={factor}
              onChange={(typed) => edit('Change resistance', resistances.with(i, { type, factor: typed }))}
            />
          </ListRow>
          {remarkOn(type, i) && <Note>{remarkOn(type, i)}</Note>}
        </div>
      ))}
      <Button
        look="quiet"
        icon={Plus}
        label="Add a resistance"
        onClick={() => edit('Add resistance', [...resistances, nextResistance(level, item)])}
      />
    </>
  );
}
