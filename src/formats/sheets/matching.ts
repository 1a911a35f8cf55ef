import type { Level } from '../../level/schema.ts';
import { bare } from '../homemade/words.ts';
import { flagIn } from './cellText.ts';
import { ENEMY_COLUMNS, GROUP_COLUMNS, TOWER_COLUMNS, WAVE_COLUMNS, type Column, type SheetKind } from './columns.ts';
import { finderOf } from './references.ts';
import { filledCells, mostAre, type Sheet } from './sheet.ts';
import { enemyInTitle, INDEX_TITLE, isAmount, isMeasure, propertyInTitle, readTitle, STAGE_TITLE } from './words.ts';
import { WAVE_CELL, WAVE_TITLE, type Unit } from './words.ts';

/** What one column of a sheet is read as. */
export interface Match {
  /**
   * A key of `FIELDS`; or `wave`, which says what wave a row is in; `counts` of the enemy in its title; `property`;
   * `waveProperty`; or `skip`.
   */
  target: string;
  unit?: Unit | undefined;
}

export type AnyColumn = Omit<Column<never>, 'write'>;

const keyed = (prefix: string, columns: readonly AnyColumn[]): [string, AnyColumn][] =>
  columns.map((column) => [prefix + column.key, column]);

export const FIELDS: Record<SheetKind, ReadonlyMap<string, AnyColumn>> = {
  waves: new Map([...keyed('wave.', WAVE_COLUMNS), ...keyed('group.', GROUP_COLUMNS)]),
  enemies: new Map(keyed('', ENEMY_COLUMNS)),
  towerTypes: new Map(keyed('', TOWER_COLUMNS)),
};

const OTHER_UNITS: Record<string, Unit[]> = {
  s: ['ms', 'ticks', 'min'],
  cells: ['px'],
  'cells/s': ['px'],
  '×': ['%'],
  'shots/s': ['period', 'period-ms'],
};

export function otherUnitsOf({ unit = '' }: AnyColumn): Unit[] {
  return OTHER_UNITS[unit] ?? [];
}

const PERIOD = /^(attack|fire|shot|shoot)?(cooldown|reload|reloadtime|interval|delay|period)$|^timebetweenshots$/;
export const NO_COUNT = /^(0+([.,]0+)?|[-–—]|)$/;

type Table = Pick<Sheet, 'headings' | 'rows' | 'source'>;
type Claim = Match & { at: number; rank: number };

const ownNames = new Map<AnyColumn, string[]>();

function namesOf(column: AnyColumn): string[] {
  if (!ownNames.has(column)) ownNames.set(column, [bare(column.header), ...column.names]);
  return ownNames.get(column)!;
}

/** A name such as `Size` or `Type` has other meanings, so the cells must bear it out. */
function suits(column: AnyColumn, cells: string[]): boolean {
  if (cells.length === 0) return true;
  if (column.kind === 'number') return cells.some((cell) => isAmount(cell) || /^(∞|endless|infinite)$/i.test(cell));
  if (column.kind === 'flag') return cells.some((cell) => flagIn(cell) !== undefined);
  if (column.key === 'color') return cells.some((cell) => /^(#[\da-f]+|[a-z]+)$/i.test(cell));
  return column.kind !== 'list' || !cells.every((cell) => /^[\d.,]+$/.test(cell));
}

function claimsOf(table: Table, kind: SheetKind, at: number): Claim[] {
  const { title, isOfWave } = table.headings[at]!;
  const { names, unit } = readTitle(title);
  const cells = filledCells(table, at);
  const claims: Claim[] = [];
  for (const [target, column] of FIELDS[kind]) {
    const tried = isOfWave && target.startsWith('wave.') ? [...names, `wave${names.at(-1)}`] : names;
    const rank = tried.map((name) => namesOf(column).indexOf(name)).find((index) => index >= 0);
    if (rank === undefined || ((rank > 0 || table.source === 'tree') && !suits(column, cells))) continue;
    // What stands on a wave is the wave's own first, and only then something that its groups share.
    const penalty = isOfWave && target.startsWith('group.') ? 100 : 0;
    claims.push({ at, target, rank: rank + penalty, unit: otherUnitsOf(column).find((other) => other === unit) });
  }
  // Each game has its own currency.
  if (
    kind === 'enemies' &&
    /(reward|bounty)$/.test(names.at(-1)!) &&
    !/^(xp|exp|score)/.test(names.at(-1)!) &&
    mostAre(cells, isAmount)
  )
    claims.push({ at, target: 'bounty', rank: 50 });
  if (kind === 'towerTypes' && PERIOD.test(names.at(-1)!) && mostAre(cells, isAmount))
    claims.push({ at, target: 'rate', rank: 50, unit: unit === 'ms' ? 'period-ms' : 'period' });
  if (kind === 'waves' && /^(enemies|monsters|creeps|units|mobs|spawns|groups|composition)$/.test(names.at(-1)!))
    if (!mostAre(cells, (cell) => /^\d+$/.test(cell))) claims.push({ at, target: 'group.enemy', rank: 0.5 });
  return claims;
}

/** The column that says which wave a row is in, or -1. */
export function waveColumn(table: Table): { at: number; by: 'wave' | 'stage' | 'index' } {
  const names = table.headings.map(({ title }) => (propertyInTitle(title) ? '?' : bare(title)));
  const named = names.findIndex((name) => WAVE_TITLE.test(name) && !name.endsWith('id'));
  const isWave = (name: string, at: number): boolean =>
    WAVE_TITLE.test(name) || (at < 3 && mostAre(filledCells(table, at), (cell) => WAVE_CELL.test(cell)));
  const at = named >= 0 ? named : names.findIndex(isWave);
  if (at >= 0) return { at, by: 'wave' };
  const counting = (pattern: RegExp): number =>
    names.findIndex((name, place) => {
      const numbers = pattern.test(name) ? filledCells(table, place).filter(isAmount).map(Number) : [];
      return numbers.length > 0 && numbers.every((n, i) => Number.isInteger(n) && n >= (numbers[i - 1] ?? 0));
    });
  const first = names.findIndex((name, place) => name !== '' || filledCells(table, place).length > 0);
  if (counting(STAGE_TITLE) === first) return { at: first, by: 'stage' };
  return { at: counting(INDEX_TITLE) === first ? first : -1, by: 'index' };
}

/** Each field goes to the column whose title is its likeliest name. */
function matchFields(table: Table, kind: SheetKind, waveAt: number): Match[] {
  const matches = table.headings.map(({ title, isOfWave }, at): Match | undefined => {
    const property = propertyInTitle(title);
    if (property) return { target: kind === 'waves' && (property.isOfWave || isOfWave) ? 'waveProperty' : 'property' };
    return at === waveAt ? { target: 'wave' } : undefined;
  });
  const claims = matches.flatMap((match, at) => (match ? [] : claimsOf(table, kind, at)));
  const ranks = new Map<string, number>();
  for (const { at, rank, ...match } of claims.sort((a, b) => a.rank - b.rank)) {
    // "Enemy 1, Count 1, Enemy 2, Count 2" are several groups in a row.
    const mayRepeat = match.target.startsWith('group.') && ranks.get(match.target) === rank;
    if (matches[at] || (ranks.has(match.target) && !mayRepeat)) continue;
    matches[at] = match;
    ranks.set(match.target, rank);
  }
  return matches.map((match, at) => {
    const { title, isOfWave } = table.headings[at]!;
    if (match) return match;
    if (title === '' && filledCells(table, at).length === 0) return { target: 'skip' };
    return { target: isOfWave && kind === 'waves' ? 'waveProperty' : 'property' };
  });
}

/** With no column that names the enemy, each column of whole numbers may be an enemy's. */
function withEnemyColumns(table: Table, matches: Match[], level: Level | undefined): Match[] {
  const at = (target: string): number => matches.findIndex((match) => match.target === target);
  const [enemyAt, countAt] = [at('group.enemy'), at('group.count')];
  const isVague = countAt < 0 && /^(type|kind)$/.test(bare(table.headings[enemyAt]?.title ?? ''));
  if (enemyAt >= 0 && !isVague) return matches;
  const isKnown = (title: string): boolean => !!level && !!finderOf(level, 'enemy').findAnyNumber(enemyInTitle(title));
  const counted = table.headings.flatMap(({ title }, place) => {
    const cells = filledCells(table, place);
    if (!/property$/i.test(matches[place]!.target) || title === '' || propertyInTitle(title)) return [];
    const whole = cells.filter((cell) => NO_COUNT.test(cell) || /^\d+([.,]0+|[.,\s]\d{3})?$/.test(cell));
    const isCounts = cells.length > 0 && 2 * whole.length >= cells.length;
    return isKnown(title) || (isCounts && !isMeasure(title) && !INDEX_TITLE.test(bare(title))) ? place : [];
  });
  const isTheirSum = table.rows.every(
    ({ cells }) => counted.reduce((sum, place) => sum + (Number(cells[place]) || 0), 0) === Number(cells[countAt]),
  );
  if (counted.length === 0 || (countAt >= 0 && !isTheirSum)) {
    const nameAt = enemyAt < 0 && countAt >= 0 ? at('wave.name') : -1;
    const isEnemyName =
      nameAt >= 0 && bare(table.headings[nameAt]!.title) === 'name' && !table.headings[nameAt]!.isOfWave;
    return isEnemyName ? matches.with(nameAt, { target: 'group.enemy' }) : matches;
  }
  return matches.map((match, place) => {
    if (counted.includes(place)) return { target: 'counts' };
    if (place === countAt || /^(total|sum)(enemies|count)?$/.test(bare(table.headings[place]!.title)))
      return { target: 'skip' };
    if (match.target === 'group.delay' && at('wave.delay') < 0) return { ...match, target: 'wave.delay' };
    return match.target === 'property' || place === enemyAt ? { target: 'waveProperty' } : match;
  });
}

/** The first guess at every column. The `level` lends the names of its enemies. */
export function matchColumns(table: Table, kind: SheetKind, level?: Level): Match[] {
  if (kind === 'waves') return withEnemyColumns(table, matchFields(table, kind, waveColumn(table).at), level);
  const matches = matchFields(table, kind, -1);
  if (matches.some(({ target }) => target === 'name' || target === 'id')) return matches;
  const first = matches.findIndex(({ target }) => target !== 'skip');
  const isNames = matches[first]?.target === 'property' && !mostAre(filledCells(table, first), isAmount);
  return isNames ? matches.with(first, { target: 'name' }) : matches;
}
