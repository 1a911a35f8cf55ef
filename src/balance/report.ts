import { itemsOf } from '../level/items.ts';
import { LIMITS } from '../level/limits.ts';
import { routesOf, walkingTime } from '../level/routes.ts';
import type { Enemy, Level, Step } from '../level/schema.ts';
import { nameOf, waveName } from '../level/wording.ts';
import { toCsv, type CsvCell } from '../level/csv.ts';
import type { Outcome } from './fight.ts';
import type { TowerResult } from './Recorder.ts';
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

/** The figures of a wave in the order of every table, each with its heading and its word for Infinity. */
const WAVE_COLUMNS = [
  { key: 'start', heading: 'Start (s)', infinite: 'never' },
  { key: 'end', heading: 'End (s)', infinite: 'never' },
  { key: 'enemies', heading: 'Enemies', infinite: 'endless' },
  { key: 'health', heading: 'Health', infinite: 'endless' },
  { key: 'killed', heading: 'Killed', infinite: 'endless' },
  { key: 'leaked', heading: 'Leaked', infinite: 'endless' },
  { key: 'bounty', heading: 'Bounty', infinite: 'endless' },
  { key: 'livesLost', heading: 'Lives lost', infinite: 'endless' },
  { key: 'lives', heading: 'Lives', infinite: 'endless' },
  { key: 'gold', heading: 'Gold', infinite: 'endless' },
] as const;

export type WaveRow = { id: string; name: string } & Record<(typeof WAVE_COLUMNS)[number]['key'], number>;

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

function waveRows(level: Level, outcome: Pick<Outcome, 'waves'>): WaveRow[] {
  return outcome.waves.map(({ id, ...figures }, i) => ({ id, name: waveName(level, level.waves[i]!), ...figures }));
}

export function waveTable(waves: readonly WaveRow[], decimals: number): CsvCell[][] {
  return [
    ['Wave', ...WAVE_COLUMNS.map(({ heading }) => heading)],
    ...waves.map((wave) => [
      wave.name,
      ...WAVE_COLUMNS.map(({ key, infinite }) => cellOf(wave[key], decimals, infinite)),
    ]),
  ];
}

export function routeTable(level: Level, routes: readonly RouteRow[], decimals: number): CsvCell[][] {
  return [
    ['Route', 'Share (%)', 'Length (cells)', ...timedEnemies(level).map((enemy) => `${nameOf(enemy)} (s)`)],
    ...routes.map(({ name, share, length, times }) => [
      name,
      ...[share * 100, length, ...times.map(({ seconds }) => seconds)].map((value) => cellOf(value, decimals, 'never')),
    ]),
  ];
}

export function stepTable(steps: readonly StepRow[], decimals: number): CsvCell[][] {
  return [
    ['Step', 'Time (s)', 'Waited for gold (s)'],
    ...steps.map(({ do: verb, type, x, y, time, waited, refusal }, i) => [
      [`${i + 1}.`, verb, type, verb !== 'call' && x !== undefined && `at ${x}, ${y}`].filter(Boolean).join(' '),
      refusal ? 'skipped' : cellOf(time, decimals, 'never'),
      cellOf(waited, decimals, 'to the end'),
    ]),
  ];
}

export function towerTable(towers: readonly TowerRow[], decimals: number): CsvCell[][] {
  return [
    ['Tower', 'X', 'Y', 'Kills', 'Damage'],
    ...towers.map(({ type, x, y, kills, damage }) => [
      type,
      ...[x, y, kills, damage].map((n) => cellOf(n, decimals, '')),
    ]),
  ];
}

const CSV_DECIMALS = 6;

export function wavesCsv(level: Level, outcome: Outcome): string {
  return toCsv(waveTable(waveRows(level, outcome), CSV_DECIMALS));
}

/** The waves of each plan in turn, with its name in a first column. */
export function plansCsv(level: Level, plans: readonly ({ name: string } & Pick<Outcome, 'waves'>)[]): string {
  const rows = plans.flatMap((plan) =>
    waveTable(waveRows(level, plan), CSV_DECIMALS)
      .slice(1)
      .map((row) => [plan.name, ...row]),
  );
  return toCsv([['Plan', ...waveTable([], CSV_DECIMALS)[0]!], ...rows]);
}

function cellOf(value: number, decimals: number, infinite: string): CsvCell {
  return Number.isFinite(value) ? Number(value.toFixed(decimals)) : infinite;
}
