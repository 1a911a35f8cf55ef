import { idMaker } from '../ids.ts';
import { itemsOf, referencesTo } from '../items.ts';
import { KINDS } from '../kinds/index.ts';
import { idsOf } from '../kinds/lists.ts';
import type { Level } from '../schema.ts';
import type { NamedItemKind } from './items.ts';

const LONGEST_ID = 40;

/** `Fire imp` gives `fireImp`, and `Éclair` gives `eclair`. Other scripts keep their letters. Empty if there are none. */
export function idFromName(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, '')
    .normalize('NFC')
    .replace(/(?<=\p{Ll})\p{Lu}/gu, ' $&')
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const joined = (words ?? []).map((word, i) => (i > 0 ? word.replace(/^./u, (first) => first.toUpperCase()) : word));
  return Array.from(joined.join('')).slice(0, LONGEST_ID).join('');
}

/** The ids that these items take from their names, by the ids that they have. A name with no letter or digit gives none. */
export function idsFromNames(
  level: Level,
  kind: NamedItemKind,
  items: readonly { id: string; name: string }[],
): Map<string, string> {
  const taken = new Set([...idsOf(itemsOf(level, kind)), ...referencesTo(level, kind)]);
  const ids = new Map<string, string>();
  for (const { id, name } of items) {
    // A sheet would take a bare number for a row's number.
    const wanted = idFromName(name).replace(/^\d+$/, `${KINDS[kind].idPrefix}$&`);
    if (wanted === '') continue;
    const stem = /\d$/.test(wanted) ? `${wanted}_` : wanted;
    const free = wanted === id || !taken.has(wanted) ? wanted : idMaker(stem, [...taken, `${stem}1`])();
    ids.set(id, free);
    taken.add(free);
  }
  return ids;
}
