import { routesOf, walkingTime } from '../level/routes.ts';
import type { Level } from '../level/schema.ts';
import { nameOf, waveName } from '../level/wording.ts';
import type { Battle } from './battle/index.ts';
import { toCsv } from './csv.ts';
import type { CsvCell } from './csv.ts';

export interface RouteRow {
  /** The id of the spawn's path. */
  path: string;
  name: string;
  share: number;
  length: number;
  loops: boolean;
  /** For each enemy of the level, in order: seconds to the exit, or to the end of the first lap. */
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

export interface Report {
  routes: RouteRow[];
  waves: WaveRow[];
  tooManyRoutes: boolean;
  cutShort: boolean;
}

/** The figures that the editor shows and `marchline report` prints. Infinity means never. */
export function reportOf(level: Level, battle: Battle): Report {
  const { routes, tooMany } = routesOf(level);
  return {
    routes: routes.map((route) => ({
      path: route.path,
      name: route.name,
      share: route.share,
      length: route.length,
      loops: route.loopLeg >= 0,
      times: level.enemies.map(({ id, speed }) => ({ enemy: id, seconds: walkingTime(level, route, speed) })),
    })),
    waves: waveRows(level, battle),
    tooManyRoutes: tooMany,
    cutShort: battle.cutShort,
  };
}

/** Rows go by id, so a battle from before the last edit still gives the waves it knows. */
function waveRows(level: Level, battle: Battle): WaveRow[] {
  const fought = new Map(battle.waves.map((wave) => [wave.id, wave]));
  return level.waves.flatMap((wave) => {
    const figures = fought.get(wave.id);
    if (!figures) return [];
    const { id, start, end, enemies, health, killed, leaked, bounty, livesLost, lives, gold } = figures;
    const name = waveName(level, wave);
    return [{ id, name, start, end, enemies, health, killed, leaked, bounty, livesLost, lives, gold }];
  });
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
    ['Route', 'Share (%)', 'Length (cells)', ...level.enemies.map((enemy) => `${nameOf(enemy)} (s)`)],
    ...routes.map(({ name, share, length, times }) => [
      name,
      ...[share * 100, length, ...times.map(({ seconds }) => seconds)].map((value) => cellOf(value, decimals, 'never')),
    ]),
  ];
}

const CSV_DECIMALS = 6;

export function wavesCsv(level: Level, battle: Battle): string {
  return toCsv(waveTable(waveRows(level, battle), CSV_DECIMALS));
}

function cellOf(value: number, decimals: number, infinite: string): CsvCell {
  return Number.isFinite(value) ? Number(value.toFixed(decimals)) : infinite;
}
