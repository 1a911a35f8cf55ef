import { itemsOf } from '../level/items.ts';
import { LIMITS } from '../level/limits.ts';
import { routesOf, walkingTime } from '../level/routes.ts';
import type { Enemy, Level, Step } from '../level/schema.ts';
import { waveName } from '../level/wording.ts';
import type { Outcome } from './fight.ts';
import type { TowerResult, WaveResult } from './results.ts';
import { verdictOf, type Verdict } from './verdict.ts';

export interface RouteRow {
  /** The id of the spawn's path. */
  path: string;
  name: string;
  share: number;
  length: number;
  loops: boolean;
  /** For each of `timedEnemies`: seconds to the exit, or to the end of the first lap. */
  times: { enemy: string; seconds: number }[];
}

export type WaveRow = WaveResult & { name: string };

/** A step of the plan, and what became of it. */
export interface StepRow extends Pick<Step, 'do' | 'type' | 'x' | 'y'> {
  /** Infinity if it never ran. */
  time: number;
  /** Seconds from its turn until there was gold for it. Infinity if there never was. */
  waited: number;
  /** Why it was skipped, if it was. */
  refusal: string | null;
}

export type TowerRow = Pick<TowerResult, 'id' | 'type' | 'x' | 'y' | 'kills' | 'damage'>;

export interface Report {
  routes: RouteRow[];
  waves: WaveRow[];
  tooManyRoutes: boolean;
  cutShort: boolean;
  verdict: Verdict;
  steps: StepRow[];
  towers: TowerRow[];
}

/** The enemy types whose walking times a report lists: all or, past the limit, those that the waves send. */
export function timedEnemies(level: Level): Enemy[] {
  const room = Math.floor(LIMITS.walkingTimes / routesOf(level).routes.length);
  if (level.enemies.length <= room) return level.enemies;
  const sent = new Set(itemsOf(level, 'group').map((group) => group.enemy));
  return level.enemies.filter(({ id }) => sent.has(id)).slice(0, room);
}

/** The figures that the editor shows and `marchline report` prints, with the level's first plan. Infinity means never. */
export function reportOf(level: Level, outcome: Outcome): Report {
  const { routes, tooMany } = routesOf(level);
  // One speed at a time, as under snap each has tables of its own.
  const times = timedEnemies(level).map(({ id, speed }) =>
    routes.map(({ route }) => ({ enemy: id, seconds: walkingTime(level, route, speed) })),
  );
  return {
    routes: routes.map(({ route, name, share }, i) => ({
      path: level.paths[route.start.path]!.id,
      name,
      share,
      length: route.length,
      loops: route.loops,
      times: times.map((ofEnemy) => ofEnemy[i]!),
    })),
    waves: waveRows(level, outcome),
    tooManyRoutes: tooMany,
    cutShort: outcome.cut !== undefined,
    verdict: verdictOf(level, outcome),
    steps: outcome.steps.map(({ due, time, refusal = null }, i) => {
      const { do: verb, type, x, y } = level.plans![0]!.steps[i]!;
      return { do: verb, type, x, y, time, waited: refusal || due === Infinity ? 0 : time - due, refusal };
    }),
    towers: outcome.towers.map(({ id, type, x, y, kills, damage }) => ({ id, type, x, y, kills, damage })),
  };
}

export function waveRows(level: Level, outcome: Pick<Outcome, 'waves'>): WaveRow[] {
  return outcome.waves.map(({ id, ...figures }, i) => ({ id, name: waveName(level, level.waves[i]!), ...figures }));
}
