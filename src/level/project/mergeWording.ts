import type { TowerType } from '../schema.ts';
import { counted, nameOf, namesOf } from '../wording.ts';
import type { MergedEntry } from './merge.ts';

export const LOAD_THE_EXPORTS =
  'These level files now rely on the project, so your game must load the exports instead of them.';

/** What a merge does with one entry. `names` are those of the levels. */
export function mergedText({ list, entry, from, differsIn, newTo }: MergedEntry, names: readonly string[]): string {
  const levels = (indexes: number[]): string =>
    namesOf(
      indexes.map((i) => ({ id: '', name: names[i]! })),
      'level',
    );
  const isBuildable = list === 'towerTypes' && (entry as TowerType).buildable !== false;
  return [
    `${nameOf(entry)} moves to the project from ${counted(from.length, 'level')}.`,
    differsIn.length > 0 && `A different one stays in ${levels(differsIn)}.`,
    isBuildable && newTo.length > 0 && `It becomes buildable in ${levels(newTo)} too.`,
  ]
    .filter(Boolean)
    .join(' ');
}
