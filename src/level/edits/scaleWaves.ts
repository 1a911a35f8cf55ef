import { roundTo } from '../geometry.ts';
import { findItems } from '../items.ts';
import type { Group, Level } from '../schema.ts';
import { patchItems } from './items.ts';
import type { Edited } from '../kinds/definition.ts';
import { idsOf } from '../kinds/lists.ts';

export type Scalable = 'count' | 'healthFactor' | 'speedFactor';

function scaled(group: Group, key: Scalable, factor: number): number {
  if (key !== 'count') return roundTo(group[key] * factor, 0.001);
  // A small group would otherwise never change.
  const change = Math.round(group.count * (factor - 1)) || Math.sign(factor - 1);
  return group.count + change;
}

/** Makes every group of these waves harder or easier. Among other groups, a lone boss stays alone. */
export function scaleWaves(level: Level, waveIds: readonly string[], key: Scalable, factor: number): Edited {
  const all = findItems(level, 'wave', waveIds).flatMap((wave) => wave.groups);
  const counted = all.filter((group) => !group.endless && group.count > 0);
  const several = counted.filter((group) => group.count > 1);
  const groups = key !== 'count' ? all : several.length > 0 || factor < 1 ? several : counted;
  return {
    level: patchItems(level, 'group', idsOf(groups), (group) => ({ [key]: scaled(group, key, factor) })),
    effects: groups.length < all.length ? ['Lone enemies and endless groups stay as they are.'] : [],
  };
}
