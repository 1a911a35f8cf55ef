import { FOLLOW_ID } from '../kinds/references.ts';
import type { Level, Roster } from '../schema.ts';
import { byId, KIND_IN, ROSTER_LISTS, sharedInUse, withRoster, type Entry, type RosterList } from './roster.ts';
import { renamesBetween } from './rosterEdits.ts';

/** A change of the roster that was made in one level, and that the others have to follow. */
export interface RosterChange {
  before: Roster;
  after: Roster;
  /** Whether the designer was told which levels lose an entry, and agreed. */
  mayBreak: boolean;
}

export function deletedBy({ before, after }: Pick<RosterChange, 'before' | 'after'>, list: RosterList): Entry[] {
  const [renames, now] = [renamesBetween(before[list], after[list]), byId<Entry>(after[list])];
  return before[list].filter(({ id }) => !now.has(id) && !renames.has(id));
}

/** Whether any id has gone. Any other change reaches every level by itself. */
export function losesIds({ before, after }: Pick<RosterChange, 'before' | 'after'>): boolean {
  return ROSTER_LISTS.some((list) => {
    const now = byId<Entry>(after[list]);
    return before[list].some(({ id }) => !now.has(id));
  });
}

/** The entries that a change deletes and a level still names, with those of them that these lead to. */
export function missedBy(own: Level, list: RosterList, change: Pick<RosterChange, 'before' | 'after'>): Entry[] {
  const deleted = deletedBy(change, list);
  const open = withRoster(own, { ...change.after, [list]: [...change.after[list], ...deleted] });
  return sharedInUse(open, list).filter((entry) => deleted.includes(entry));
}

/**
 * Another level's own part after such a change. Its references follow a changed id. It keeps a copy of an entry that
 * it uses and that went unasked, as by an undo, or whose new id it has given to an entry of its own.
 */
export function following(own: Level, { before, after, mayBreak }: RosterChange): Level {
  const open = withRoster(own, before);
  let level = own;
  for (const list of ROSTER_LISTS) {
    const [renames, now] = [renamesBetween(before[list], after[list]), byId<Entry>(after[list])];
    const ownEntries = byId<Entry>(own[list]);
    const gone = sharedInUse(open, list).filter(({ id }) => !now.has(id));
    const missed = mayBreak ? [] : missedBy(own, list, { before, after });
    const copies = [...gone.filter(({ id }) => renames.has(id) && ownEntries.has(renames.get(id)!)), ...missed];
    const moved = new Set(gone.filter((entry) => renames.has(entry.id) && !copies.includes(entry)).map(({ id }) => id));
    if (copies.length > 0) level = { ...level, [list]: [...level[list], ...copies] };
    if (moved.size > 0) level = FOLLOW_ID[KIND_IN[list]](level, (id) => (moved.has(id) ? renames.get(id)! : id));
  }
  return level;
}
