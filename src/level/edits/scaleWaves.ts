import { roundTo } from '../geometry.ts';
import { findItems } from '../items.ts';
import type { Group, Level } from '../schema.ts';
import { patchItems } from './items.ts';

export type Scalable = 'count' | 'healthFactor' | 'speedFactor';

function scaled(group: Group, key: Scalable, factor: number): number {
  if (key !== 'count') return roundTo(group[key] * factor, 0.001);
  // A small group would otherwise never change; a lone boss stays alone.
  const change = Math.round(group.count * (factor - 1)) || (group.count > 2 ? Math.sign(factor - 1) : 0);
  return group.count + change;
}

/** Makes every group of these waves harder or easier. */
export function scaleWaves(level: Level, waveIds: readonly string[], key: Scalable, factor: number): Level {
  const ids = findItems(level, 'wave', waveIds).flatMap((wave) => wave.groups.map(({ id }) => id));
  return patchItems(level, 'group', ids, (group) => ({ [key]: scaled(group, key, factor) }));
}
