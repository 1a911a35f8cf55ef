import { textIn } from '../../formats/sheets/cellText.ts';
import { changeIds, type NamedItemKind } from '../../level/edits/items.ts';
import { idsFromNames } from '../../level/edits/naming.ts';
import { itemsOf, nounFor } from '../../level/items.ts';
import { isRosterKind, LIST_OF } from '../../level/project/roster.ts';
import type { Level } from '../../level/schema.ts';
import { quote } from '../../level/wording.ts';
import type { Entry, Refusal, Written } from './table.ts';

/**
 * Gives items the ids that were typed for them. `typed` is keyed by their present ids, and an empty text changes
 * nothing. Items may swap ids, but no two may end with the same.
 */
export function withTypedIds(
  level: Level,
  kind: NamedItemKind,
  typed: ReadonlyMap<string, Entry>,
): { level: Level } | Refusal {
  const renames = new Map<string, string>();
  for (const [id, { text }] of typed) if (![id, ''].includes(textIn(text))) renames.set(id, textIn(text));
  if (renames.size === 0) return { level };
  const taken = new Set(itemsOf(level, kind).flatMap(({ id }) => (renames.has(id) ? [] : id)));
  // A project's other levels would take a shared id that changes hands for the entry that had it.
  if (level.project && isRosterKind(kind)) for (const { id } of level.project.roster[LIST_OF[kind]]) taken.add(id);
  for (const [id, wanted] of renames) {
    if (taken.has(wanted))
      return { cell: typed.get(id)!, cause: `Another ${nounFor(kind, 1)} has the id ${quote(wanted)}.` };
    taken.add(wanted);
  }
  return { level: changeIds(level, kind, renames) };
}

/** New rows that came with a name and no id take their ids from their names. `typed` are the entries of the id column. */
export function withIdsOfNewRows(
  level: Level,
  kind: NamedItemKind,
  named: readonly { id: string; name: string }[],
  typed: Iterable<Entry>,
): Pick<Written, 'level' | 'settled'> {
  const typedIds = new Set([...typed].map(({ text }) => textIn(text)));
  const ids = idsFromNames(
    level,
    kind,
    named.filter(({ id }) => !typedIds.has(id)),
  );
  return {
    level: ids.size > 0 ? changeIds(level, kind, ids) : level,
    settled: [...typedIds, ...ids.values()].map((id) => ({ kind, id })),
  };
}
