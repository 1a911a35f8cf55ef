import { withDescendants } from '../kinds/families.ts';
import { idsOf } from '../kinds/lists.ts';
import { withDistinctLooks } from '../looks.ts';
import { sameData } from '../sameData.ts';
import type { Level } from '../schema.ts';
import { moveToLevel, moveToProject } from './owners.ts';
import { byId, familyIn, ownerOf, ROSTER_LISTS, type Entry, type RosterList } from './roster.ts';
import { withRosterInStep } from './rosterEdits.ts';

// Whose the enemies and tower types become that an import brings into a level of a project.

/** The new entries. Until the project has a roster, nobody chose that an entry be the level's, so the changed ones too. */
export function broughtIds(before: Level, after: Level, list: RosterList): string[] {
  if (!before.project) return [];
  const { roster } = before.project;
  const hasRoster = ROSTER_LISTS.some((other) => roster[other].length > 0);
  const was = byId<Entry>(before[list]);
  const isBrought = (entry: Entry): boolean =>
    !was.has(entry.id) || (!hasRoster && !sameData(entry, was.get(entry.id)));
  return idsOf(after[list].filter(isBrought));
}

/** The project's entries that the import changes, for every level. */
export function sharedChanged(before: Level, after: Level): Entry[] {
  return ROSTER_LISTS.flatMap((list) => {
    const now = byId<Entry>(after[list]);
    const isChanged = (entry: Entry): boolean => !sameData(entry, now.get(entry.id));
    return before[list].filter((entry) => ownerOf(before, list, entry.id) === 'project' && isChanged(entry));
  });
}

/** `after`, with what it brings given to the project or kept in the level. What a shared entry leads to is shared anyway. */
function withOwners(before: Level, after: Level, isShared: boolean): Level {
  return ROSTER_LISTS.reduce(
    (level, list) => {
      const ids = broughtIds(before, after, list);
      if (ids.length === 0) return level;
      if (isShared) return moveToProject(level, list, ids);
      const needed = withDescendants<Entry>(
        familyIn(list),
        level.project!.roster[list],
        idsOf(before.project!.roster[list]),
      );
      return moveToLevel(
        level,
        list,
        ids.filter((id) => !needed.has(id)),
      );
    },
    withRosterInStep(before, after),
  );
}

/** Completes an import. The new enemies are told apart last, as a look goes by an enemy's place, and sharing moves it. */
export function withBrought(before: Level, after: Level, isShared: boolean): Level {
  const owned = withOwners(before, after, isShared);
  const known = byId(before.enemies);
  const added = new Set(idsOf(after.enemies).filter((id) => !known.has(id)));
  return withRosterInStep(owned, withDistinctLooks(owned, added));
}
