import { stemOf } from '../project/paths.ts';
import type { Sheet } from './sheet.ts';

export interface NamedLevel {
  name?: string | undefined;
  file?: string | undefined;
}

type Likeness = (table: string, level: string) => boolean;

const FILLER = /^(level|lvl|stage|map|mission|waves?)$/;

const plain = (name: string): string => name.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');

function partsOf(name: string): { words: string; numbers: string } {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const numbers = name.match(/\d+/g) ?? [];
  return { words: words.filter((word) => !FILLER.test(word)).join(''), numbers: numbers.map(Number).join() };
}

const isSame: Likeness = (table, level) => plain(table) !== '' && plain(table) === plain(level);

/** `01_meadow` is like `Meadow waves` and `Level 1`, but not `Meadow 2`. */
const isAlike: Likeness = (table, level) => {
  const [a, b] = [partsOf(table), partsOf(level)];
  const shared = (['words', 'numbers'] as const).filter((part) => a[part] !== '' && b[part] !== '');
  return shared.length > 0 && shared.every((part) => a[part] === b[part]);
};

function isNamedAfter({ name, ofLevel }: Sheet, level: NamedLevel, likeness: Likeness): boolean {
  return [level.name ?? '', stemOf(level.file ?? '')].some((own) =>
    [name, ofLevel?.name ?? ''].some((title) => likeness(title, own)),
  );
}

/** Pairs tables of waves with the levels that they are named after. A mere likeness counts only where it leaves no choice. */
export function levelsOfTables<Named extends NamedLevel>(
  tables: readonly Sheet[],
  levels: readonly Named[],
): Map<Sheet, Named> {
  const pairs = new Map<Sheet, Named>();
  const unpaired = levels.filter((level) => {
    const own = tables.find((table) => !pairs.has(table) && isNamedAfter(table, level, isSame));
    if (own) pairs.set(own, level);
    return !own;
  });
  const alike = tables
    .filter((table) => !pairs.has(table))
    .flatMap((table) => unpaired.flatMap((level) => (isNamedAfter(table, level, isAlike) ? { table, level } : [])));
  for (const { table, level } of alike)
    if (alike.filter((pair) => pair.table === table || pair.level === level).length === 1) pairs.set(table, level);
  return pairs;
}
