import type { Level, LevelInput, Step } from '../../level/schema.ts';
import { planLevel } from '../../level/testing/planLevel.ts';
import { fight } from '../fight.ts';
import { verdictOf } from '../verdict.ts';

export const slots = (...places: [x: number, y: number][]) => places.map(([x, y]) => ({ kind: 'slot', x, y }));

export function wavesOf(...healthFactors: number[]): LevelInput['waves'] {
  return healthFactors.map((healthFactor) => ({
    groups: [{ enemy: 'grunt', path: 'road', count: 4, interval: 1, healthFactor }],
  }));
}

/** The level of `planLevel` with no plan, few ticks, three slots and three waves. */
export function solvable(more: Partial<LevelInput> = {}): Level {
  const parts = {
    plans: [],
    tickRate: 10,
    lives: 2,
    markers: slots([3, 3], [8, 5], [12, 2.5]),
    waves: wavesOf(1, 2, 3),
  };
  return planLevel([], { ...parts, ...more });
}

/** What `report` finds of a plan, with the health of every wave or of one multiplied. */
export function replayed(level: Level, steps: readonly Step[], factor = 1, wave?: number) {
  const waves = level.waves.map((each, i) => ({
    ...each,
    groups: each.groups.map((group) => ({
      ...group,
      healthFactor: group.healthFactor * (i === (wave ?? i) ? factor : 1),
    })),
  }));
  const played = { ...level, waves, plans: [{ id: 'found', name: '', steps: [...steps] }] };
  const outcome = fight(played);
  return { ...outcome, verdict: verdictOf(played, outcome) };
}
