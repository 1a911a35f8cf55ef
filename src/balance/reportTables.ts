// A report as rows of cells, for the terminal and for CSV files.

import { toCsv, type CsvCell } from '../level/csv.ts';
import type { Level } from '../level/schema.ts';
import { nameOf } from '../level/wording.ts';
import type { Outcome } from './fight.ts';
import { type RouteRow, type WaveRow, type StepRow, type TowerRow, timedEnemies, waveRows } from './report.ts';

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
