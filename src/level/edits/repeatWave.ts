import { amount } from '../../core/internal.ts';
import { itemsOf, newIds } from '../items.ts';
import { LIMITS, enemiesIn } from '../limits.ts';
import type { Level, Wave } from '../schema.ts';

import { freeName } from '../wording.ts';

/** `count`, `health` and `speed` are percentages by which each wave grows on the one before. */
export interface Growth {
  times: number;
  count: number;
  health: number;
  speed: number;
}

/** Adds waves after this one. It adds fewer than `times` rather than pass the limit of enemies, which no file may. */
export function repeatWave(level: Level, waveId: string, growth: Growth): { level: Level; ids: string[] } {
  const index = level.waves.findIndex((wave) => wave.id === waveId);
  const original = level.waves[index];
  if (!original) return { level, ids: [] };

  const waveIds = newIds(level, 'wave');
  const groupIds = newIds(level, 'group');
  const added: Wave[] = [];
  let enemies = enemiesIn(itemsOf(level, 'group'));
  for (let step = 1; step <= growth.times; step++) {
    const grown = (value: number, percent: number): number => amount(value * Math.max(0, 1 + percent / 100) ** step, 0);
    const factor = (value: number, percent: number): number => (percent ? rounded(grown(value, percent), 3) : value);
    const groups = original.groups.map((group) => ({
      ...group,
      id: groupIds(),
      count: group.endless ? group.count : rounded(grown(group.count, growth.count), 0),
      healthFactor: factor(group.healthFactor, growth.health),
      speedFactor: factor(group.speedFactor, growth.speed),
    }));
    enemies += enemiesIn(groups);
    if (enemies > LIMITS.enemies) break;
    const name = original.name && freeName(added.at(-1)?.name ?? original.name, [...level.waves, ...added]);
    added.push({ ...original, id: waveIds(), name, groups });
  }
  if (added.length === 0) return { level, ids: [] };
  return { level: { ...level, waves: level.waves.toSpliced(index + 1, 0, ...added) }, ids: added.map(({ id }) => id) };
}

/** Halves round up even when binary noise leaves them just short, as in 50 × 1.15. */
function rounded(value: number, decimals: number): number {
  return Math.round(Number((value * 10 ** decimals).toPrecision(14))) / 10 ** decimals;
}
