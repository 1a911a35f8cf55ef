import type { Level } from '../../level/schema.ts';
import { wordsIn } from '../import/vocabulary.ts';
import { quote } from '../message.ts';
import { membersIn } from './cellText.ts';
import { FIELDS, titlesEnemy, type Match, type Table } from './claims.ts';
import type { SheetKind } from './columns.ts';
import { filledCells, mostAre } from './sheet.ts';
import { enemyInTitle, isMeasure, propertyInTitle, readTitle } from './words.ts';

// What the cells suggest where the titles are silent. None of it shows what kind a table is, and each guess has a note.

type Guess = (table: Table, matches: Match[], level: Level | undefined) => Match[];

const placesOf = (matches: Match[], ...targets: string[]): number[] =>
  matches.flatMap(({ target }, at) => (targets.includes(target) ? at : []));

const titleAt = ({ headings }: Table, at: number): string => headings[at]!.title;

function spareIn(table: Table, matches: Match[]): number[] {
  return placesOf(matches, 'property').filter((at) => !propertyInTitle(titleAt(table, at)));
}

/** Such as `10 Goblin` or `bat × 3`, and not `30 sec`. */
function listsGroups(cell: string): boolean {
  return membersIn(cell.replaceAll('+', ',')).some(
    ({ name, amount }) => amount && /^\p{L}{2}/u.test(name) && !isMeasure(name),
  );
}

const spareCount: Guess = (table, matches) => {
  const [enemyAt, other] = placesOf(matches, 'group.enemy', 'group.count', 'counts');
  if (other !== undefined || matches[enemyAt ?? -1]?.target !== 'group.enemy') return matches;
  if (filledCells(table, enemyAt!).some(listsGroups)) return matches;
  const [at, second] = spareIn(table, matches).filter((place) => {
    const cells = filledCells(table, place);
    const isWhole = cells.length > 0 && cells.every((cell) => /^[x×]?\d+$/.test(cell));
    return isWhole && !isMeasure(titleAt(table, place).replace(/total|sum/i, ''));
  });
  if (at === undefined || second !== undefined) return matches;
  const note = `${quote(titleAt(table, at))} was read as the count, since no other column gives one.`;
  return matches.with(at, { target: 'group.count', note });
};

const listedGroups: Guess = (table, matches) => {
  if (placesOf(matches, 'group.enemy', 'group.count', 'counts').length > 0) return matches;
  const lists = spareIn(table, matches).filter((at) => mostAre(filledCells(table, at), listsGroups));
  return matches.map((match, at) => {
    const note = `${quote(titleAt(table, at))} was read as groups, on the path of that name if the level has one.`;
    return lists.includes(at) ? { target: 'group.enemy', note } : match;
  });
};

const numberedWaves: Guess = (table, matches, level) => {
  const [at, next] = placesOf(matches, 'counts');
  if (next === undefined || placesOf(matches, 'wave').length > 0) return matches;
  const [title, cells] = [titleAt(table, at!), filledCells(table, at!)];
  const isFirst = matches.findIndex(({ target }) => target !== 'skip') === at;
  const countsUp = cells.length > 1 && cells.every((cell, row) => Number(cell) === row + 1);
  if (!isFirst || !countsUp || titlesEnemy(title, level) || /\p{L}{3}s$/u.test(title)) return matches;
  return matches.with(at!, { target: 'wave', note: `${quote(title)} counts up from 1, so it was read as the wave.` });
};

/** A title of several words that stands apart from the columns of the level's enemies names no enemy. */
const strayCounts: Guess = (table, matches, level) => {
  const last = placesOf(matches, 'counts').findLast((at) => titlesEnemy(titleAt(table, at), level));
  if (last === undefined || table.source === 'tree') return matches;
  const end = matches.findIndex(({ target }, at) => at > last && target !== 'counts');
  return matches.map((match, at) =>
    match.target === 'counts' && end >= 0 && at > end && wordsIn(enemyInTitle(titleAt(table, at))).length > 1
      ? { target: 'waveProperty' }
      : match,
  );
};

const SURELY_MS = 100;

/** Nothing waits minutes between two spawns or shots. A game that counts those in milliseconds counts its delays so too. */
function withMilliseconds(table: Table, kind: SheetKind, matches: Match[]): Match[] {
  const large = matches.flatMap(({ target, unit }, at) => {
    const isTime = unit ? unit === 'period' : FIELDS[kind].get(target)?.unit === 's';
    if (!isTime || readTitle(titleAt(table, at)).unit) return [];
    const figures = filledCells(table, at).map(Number);
    return figures.some(Boolean) && figures.every((figure) => figure === 0 || figure >= SURELY_MS) ? at : [];
  });
  if (!large.some((at) => ['group.interval', 'rate'].includes(matches[at]!.target))) return matches;
  return matches.map((match, at) => {
    const note = `${quote(titleAt(table, at))} was read in milliseconds, since its figures are ${SURELY_MS} or more.`;
    return large.includes(at) ? { ...match, unit: match.unit ? 'period-ms' : 'ms', note } : match;
  });
}

export function withGuesses(table: Table, kind: SheetKind, matches: Match[], level: Level | undefined): Match[] {
  const guesses = kind === 'waves' ? [spareCount, listedGroups, numberedWaves, strayCounts] : [];
  return guesses.reduce((sofar, guess) => guess(table, sofar, level), withMilliseconds(table, kind, matches));
}
