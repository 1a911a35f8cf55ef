import type { Level } from '../../level/schema.ts';
import type { Column } from './columns.ts';
import type { StatedUnit } from './words.ts';

// The other ways in which a column may give its field.

/** Each gives the field's own figure. A `period` is the time between two shots. */
const CONVERSIONS = {
  ms: (value) => value / 1000,
  min: (value) => value * 60,
  ticks: (value, { tickRate }) => value / tickRate,
  px: (value, { grid }) => value / grid.tileSize,
  period: (value) => value && 1 / value,
  'period-ms': (value) => value && 1000 / value,
  'ticks between shots': (value, { tickRate }) => value && tickRate / value,
  'shots/min': (value) => value / 60,
  'spawns/s': (value) => value && 1 / value,
  'spawns/min': (value) => value && 60 / value,
  '%': (value) => value / 100,
  '% more': (value) => (100 + value) / 100,
  '% less': (value) => (100 - value) / 100,
} satisfies Record<string, (value: number, level: Level) => number>;

/** `hits air` is a yes or no for a tower's targets. */
export type Unit = keyof typeof CONVERSIONS | 'hits air';

export function inOwnUnit(value: number, unit: keyof typeof CONVERSIONS, level: Level): number {
  return CONVERSIONS[unit](value, level);
}

type Measured = Pick<Column<never>, 'key' | 'unit'>;
type Ways = Partial<Record<StatedUnit, Unit | 'own'>>;

const TIME: Ways = { s: 'own', ms: 'ms', ticks: 'ticks', min: 'min' };

/** By a field's own unit, what a unit in a title makes of it. */
const WAYS: Record<string, Ways> = {
  s: TIME,
  cells: { cells: 'own', px: 'px' },
  'cells/s': { cells: 'own', '/s': 'own', px: 'px' },
  '×': { '%': '%' },
  'shots/s': { '/s': 'own', s: 'period', ms: 'period-ms', ticks: 'ticks between shots', '/min': 'shots/min' },
  'health/s': { '/s': 'own' },
  'damage/s': { '/s': 'own' },
};

function waysOf({ key, unit = '' }: Measured): Ways {
  return key === 'interval' ? { ...TIME, '/s': 'spawns/s', '/min': 'spawns/min' } : (WAYS[unit] ?? {});
}

export function unitFor(column: Measured, stated: StatedUnit | undefined): Unit | undefined {
  const way = stated && waysOf(column)[stated];
  return way === 'own' ? undefined : way;
}

export function fits(column: Measured, stated: StatedUnit): boolean {
  return stated in waysOf(column);
}

export function otherUnitsOf(column: Measured): Unit[] {
  if (column.key === 'targets') return ['hits air'];
  if (column.key === 'resistances') return ['% less'];
  const stated = Object.values(waysOf(column)).filter((way) => way !== 'own');
  return column.unit === '×' ? [...stated, '% more', '% less'] : stated;
}
