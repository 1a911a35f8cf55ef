import type { Level } from '../../level/schema.ts';
import { folded } from './references.ts';
import type { WaveRows } from './waveRows.ts';

/** A sheet's waves replace `all` the level's, or the `same` ones by number or name, or come `after` them. */
export type Placing = 'all' | 'same' | 'after';

/** For each wave of a sheet, the index of the level's wave that it is, or -1. A sheet may count from 0. */
export function samePlaces({ waves }: Level, found: readonly WaveRows[]): number[] {
  const first = found.some(({ number }) => number === 0) ? 0 : 1;
  const named = new Map(waves.map(({ name }, at) => [folded(name), at]));
  const taken = new Set<number>();
  return found.map(({ number, name }) => {
    const at = number === undefined ? ((name ? named.get(folded(name)) : undefined) ?? -1) : number - first;
    if (at >= waves.length || taken.has(at)) return -1;
    taken.add(at);
    return at;
  });
}

/** A paste removes no wave unasked. A file is the whole list, unless it takes up from a later wave of the level. */
export function usualPlacing({ waves }: Level, found: readonly WaveRows[], isPasted: boolean): Placing {
  if (waves.length === 0) return 'all';
  if (isPasted) return found.some(isTold) ? 'same' : 'after';
  const first = found[0]?.number ?? 1;
  return first > 1 && first <= waves.length + 1 ? 'same' : 'all';
}

/** Whether the sheet says which wave this is. */
export function isTold({ number, name }: WaveRows): boolean {
  return number !== undefined || name !== '';
}
