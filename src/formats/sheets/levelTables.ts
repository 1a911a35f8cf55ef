import { stemOf } from '../project/paths.ts';
import { isSameName, sharesNumber, sharesWords, type Likeness } from './likeness.ts';
import type { Sheet } from './sheet.ts';

export interface NamedLevel {
  name?: string | undefined;
  file?: string | undefined;
}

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
  for (const level of levels) {
    const own = tables.find((table) => !pairs.has(table) && isNamedAfter(table, level, isSameName));
    if (own) pairs.set(own, level);
  }
  for (const likeness of [sharesWords, sharesNumber]) {
    const paired = new Set(pairs.values());
    const free = levels.filter((level) => !paired.has(level));
    const alike = tables
      .filter((table) => !pairs.has(table))
      .flatMap((table) => free.flatMap((level) => (isNamedAfter(table, level, likeness) ? { table, level } : [])));
    for (const { table, level } of alike) {
      const hasRival = alike.some((other) => (other.table === table) !== (other.level === level));
      if (!hasRival) pairs.set(table, level);
    }
  }
  return pairs;
}
