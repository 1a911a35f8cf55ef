import type { Level } from '../../level/schema.ts';
import { bare } from '../import/vocabulary.ts';
import { claimsOf, titlesEnemy, type Match, type Table } from './claims.ts';
import type { SheetKind } from './columns.ts';
import { withGuesses } from './guesses.ts';
import { filledCells, mostAre } from './sheet.ts';
import { INDEX_TITLE, isAmount, isMeasure, propertyInTitle, STAGE_TITLE } from './words.ts';
import { WAVE_CELL, WAVE_TITLE } from './words.ts';

export { FIELDS, type Match } from './claims.ts';
export { otherUnitsOf } from './units.ts';

export const NO_COUNT = /^(0+([.,]0+)?|[-–—]|)$/;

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
function claimedFields(table: Table, kind: SheetKind, waveAt: number): Match[] {
  const matches = table.headings.map(({ title, isOfWave }, at): Match | undefined => {
    if (title === table.ofLevel?.title) return { target: 'skip' };
    const property = propertyInTitle(title);
    if (property) return { target: kind === 'waves' && (property.isOfWave || isOfWave) ? 'waveProperty' : 'property' };
    return at === waveAt ? { target: 'wave' } : undefined;
  });
  const claims = matches.flatMap((match, at) => (match ? [] : claimsOf(table, kind, at)));
  const ranks = new Map<string, number>();
  for (const { at, rank, ...match } of claims.sort((a, b) => a.rank - b.rank)) {
    // "Enemy 1, Count 1, Enemy 2, Count 2" are several groups in a row.
    const mayRepeat =
      (match.target.startsWith('group.') && ranks.get(match.target) === rank) ||
      (match.target === 'resistances' && match.unit);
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

  const counted = table.headings.flatMap(({ title }, place) => {
    const cells = filledCells(table, place);
    if (!/property$/i.test(matches[place]!.target) || title === '' || propertyInTitle(title)) return [];
    const whole = cells.filter((cell) => NO_COUNT.test(cell) || /^\d+([.,]0+|[.,\s]\d{3})?$/.test(cell));
    const isCounts = cells.length > 0 && 2 * whole.length >= cells.length;
    return titlesEnemy(title, level) || (isCounts && !isMeasure(title) && !INDEX_TITLE.test(bare(title))) ? place : [];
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

/** What the titles alone make of the columns. */
export function matchTitles(table: Table, kind: SheetKind, level?: Level): Match[] {
  if (kind === 'waves') return withEnemyColumns(table, claimedFields(table, kind, waveColumn(table).at), level);
  const matches = claimedFields(table, kind, -1);
  if (matches.some(({ target }) => target === 'name' || target === 'id')) return matches;
  const first = matches.findIndex(({ target }) => target !== 'skip');
  const isNames = matches[first]?.target === 'property' && !mostAre(filledCells(table, first), isAmount);
  return isNames ? matches.with(first, { target: 'name' }) : matches;
}

/** The first guess at every column. The `level` lends the names of its enemies. */
export function matchColumns(table: Table, kind: SheetKind, level?: Level): Match[] {
  return withGuesses(table, kind, matchTitles(table, kind, level), level);
}
