import { ALL_KINDS, KINDS, type Kind } from '../kinds/index.ts';
import type { Level } from '../schema.ts';

/** Some items lifted out of a level, as a small level that also holds whatever they refer to. */
export interface Fragment {
  kind: Kind;
  level: Level;
}

export function copyItems(level: Level, kind: Kind, ids: readonly string[]): Fragment {
  const { tiles: _tiles, background: _background, ...settings } = level;
  const empty = ALL_KINDS.reduce<Level>((rest, other) => KINDS[other].change(rest, () => []), settings);
  return { kind, level: { ...empty, ...KINDS[kind].copy(level, ids) } };
}
