import type { Kind } from '../../level/kinds/index.ts';
import { byId, isRosterKind, KIND_IN, LIST_OF, ownerOf, ROSTER_LISTS, type Entry } from '../../level/project/roster.ts';
import { renamesBetween } from '../../level/project/rosterEdits.ts';
import type { Level } from '../../level/schema.ts';
import { namesText, quote } from '../../level/wording.ts';
import type { WorkingCopy } from '../../storage/project/workingCopy.ts';
import { hasOwn, usageOf } from './usage.ts';

// The changes of a shared entry's id that the other levels of a project could not follow.

interface NewId {
  kind: Kind;
  from: string;
  to: string;
}

/** A level that uses a shared entry cannot follow it to an id that it has given to one of its own. */
export function idClash(copy: WorkingCopy, open: string, level: Level, { kind, from, to }: NewId): string | undefined {
  if (!isRosterKind(kind) || ownerOf(level, LIST_OF[kind], from) !== 'project') return undefined;
  const list = LIST_OF[kind];
  const names = usageOf(copy, open, list, from).users.flatMap((user) => (hasOwn(user, list, to) ? user.name : []));
  if (names.length === 0) return undefined;
  return `${namesText(names)} ${names.length > 1 ? 'each have their' : 'has its'} own ${quote(to)}`;
}

export function clashBetween(copy: WorkingCopy, open: string, before: Level, after: Level): string | undefined {
  const clashes = ROSTER_LISTS.flatMap((list) =>
    [...renamesBetween(before.project!.roster[list], after.project!.roster[list])].map(([from, to]) =>
      idClash(copy, open, before, { kind: KIND_IN[list], from, to }),
    ),
  );
  return clashes.find(Boolean);
}

/** Other levels follow an id only to one that was free. After a swap they would have each other's enemies. */
export function handedOnId(copy: WorkingCopy, open: string, before: Level, after: Level): string | undefined {
  const handedOn = ROSTER_LISTS.flatMap((list) => {
    const [old, now] = [before.project!.roster[list], after.project!.roster[list]];
    const was = byId<Entry>(old);
    // Where the list was only reordered, an id still has the name that it had.
    const takers = now.filter(({ id, name }, i) => old[i]?.name === name && was.has(id) && was.get(id)!.name !== name);
    return takers.filter(({ id }) => usageOf(copy, open, list, id).users.length > 0);
  });
  return handedOn[0]?.id;
}
