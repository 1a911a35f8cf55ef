import { IGNORED_BY_SEARCH } from '../../editor/solver/answers.ts';
import { newLevel } from '../../level/create.ts';
import { changeIds } from '../../level/edits/items.ts';
import {
  byId,
  KIND_IN,
  ROSTER_LISTS,
  rosterFrom,
  sharedInUse,
  withRoster,
  type Entry,
} from '../../level/project/roster.ts';
import { renamesBetween } from '../../level/project/rosterEdits.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level, Roster } from '../../level/schema.ts';
import { without } from '../../level/without.ts';

// The baseline is the roster as it was last accepted. A verdict has changed if the same level plays differently with
// that, so an edit of the level itself is never blamed on the roster.

export function asBaseline({ enemies, towerTypes }: Roster): Roster {
  return { enemies: enemies.map((enemy) => without(enemy, 'sprite')), towerTypes };
}

export function playsAlike(a: Roster, b: Roster): boolean {
  return ROSTER_LISTS.every((list) => sameData(a[list], b[list], IGNORED_BY_SEARCH));
}

/** The baseline after a change of the roster. It keeps its figures, follows a changed id, and takes in a new entry. */
export function followed(baseline: Roster, before: Roster, after: Roster): Roster {
  const renamed = ROSTER_LISTS.reduce<Level>(
    (level, list) => changeIds(level, KIND_IN[list], renamesBetween(before[list], after[list])),
    { ...newLevel(), ...baseline },
  );
  const now = asBaseline(after);
  return rosterFrom((list) => {
    const old = byId<Entry>(renamed[list]);
    const had = byId<Entry>(before[list]);
    const newIds = new Set(renamesBetween(before[list], after[list]).values());
    // A new entry may have the id of one that was deleted. If it has its name too, the deletion was undone.
    const isKnown = ({ id, name }: Entry): boolean =>
      old.has(id) && (had.has(id) || newIds.has(id) || old.get(id)!.name === name);
    const kept = now[list].map((entry) => (isKnown(entry) ? old.get(entry.id)! : entry));
    const keptIds = byId(kept);
    return [...kept, ...renamed[list].filter(({ id }) => !keptIds.has(id))];
  });
}

/** Whether a level uses an entry that plays differently in the two rosters. */
export function isAffected(own: Level, baseline: Roster, roster: Roster): boolean {
  const [was, is] = [withRoster(own, baseline), withRoster(own, roster)];
  return ROSTER_LISTS.some((list) => !sameData(sharedInUse(was, list), sharedInUse(is, list), IGNORED_BY_SEARCH));
}
