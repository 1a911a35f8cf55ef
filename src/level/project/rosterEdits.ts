import { withDescendants } from '../kinds/families.ts';
import { idsOf } from '../kinds/lists.ts';
import { sameData } from '../sameData.ts';
import type { Level, Membership } from '../schema.ts';
import { byId, familyIn, ownPart, rosterFrom, withRoster, type Entry, type RosterList } from './roster.ts';

export interface Parted {
  shared: Entry[];
  own: Entry[];
}

const NAMES = new Set(['id', 'name']);

/** From old id to new, for each entry that is in its place under another id, with its name or its figures. */
export function renamesBetween(before: readonly Entry[], after: readonly Entry[]): Map<string, string> {
  const [was, is] = [byId(before), byId(after)];
  const renames = new Map<string, string>();
  for (const [index, old] of before.entries()) {
    const now = after[index];
    if (!now || is.has(old.id) || was.has(now.id)) continue;
    if ((old.name !== '' && old.name === now.name) || sameData(old, now, NAMES)) renames.set(old.id, now.id);
  }
  return renames;
}

/** The level with these entries in the roster and of its own. */
export function withParted(level: Level, parted: Record<RosterList, Parted>): Level {
  const own = { ...level, ...rosterFrom((list) => parted[list].own) };
  return withRoster(
    own,
    rosterFrom((list) => parted[list].shared),
  );
}

function part(list: RosterList, before: readonly Entry[], after: readonly Entry[], project: Membership): Parted {
  const { roster } = project;
  const [was, is, inRoster] = [byId(before), byId(after), byId<Entry>(roster[list])];
  const renames = renamesBetween(before, after);
  const oldIds = new Map([...renames].map(([from, to]) => [to, from]));
  const ownBefore = new Set(project.own[list]);
  // Until a project has a roster its levels stand alone, and a game may be loading their files.
  const hasRoster = roster.enemies.length + roster.towerTypes.length > 0;
  const isOwn = ({ id }: Entry): boolean =>
    was.has(id) || oldIds.has(id) ? ownBefore.has(oldIds.get(id) ?? id) : !hasRoster;

  // What led to an override that is gone now leads to the project's entry again, and must not change for other levels.
  if (project.own[list].some((id) => inRoster.has(id) && !is.has(id)))
    return {
      shared: roster[list].filter(({ id }) => is.has(id) || ownBefore.has(id)),
      own: after.filter((entry) => isOwn(entry) || !inRoster.has(entry.id)),
    };

  const { leadsTo, redirect } = familyIn(list);
  const newlyLedTo = after.flatMap((entry) => {
    const old = was.get(oldIds.get(entry.id) ?? entry.id);
    return isOwn(entry) ? [] : leadsTo(entry).filter((id) => !old || !leadsTo(old).includes(id));
  });
  // Every level needs a shared entry's children and upgrades.
  const needed = withDescendants(familyIn(list), after, newlyLedTo);
  const own = after.filter((entry) => isOwn(entry) && (inRoster.has(entry.id) || !needed.has(entry.id)));
  const ownIds = new Set(idsOf(own));
  const hiddenBy = ({ id }: Entry): Entry[] =>
    inRoster.has(id) ? [redirect(inRoster.get(id)!, (next) => renames.get(next) ?? next)] : [];
  return { own, shared: after.flatMap((entry) => (ownIds.has(entry.id) ? hiddenBy(entry) : entry)) };
}

/** Completes an edit of a level in a project: what it did to a shared entry, it did to the roster. New entries are shared. */
export function withRosterInStep(before: Level, edited: Level): Level {
  const { project } = before;
  // An edit that sets `project` has said itself whose each entry is.
  if (!project || (edited.project && edited.project !== project)) return edited;
  if (edited.project && edited.enemies === before.enemies && edited.towerTypes === before.towerTypes) return edited;
  const partOf = (list: RosterList): Parted => {
    const { shared, own } = part(list, before[list], edited[list], project);
    const ownBefore = before[list].filter(({ id }) => project.own[list].includes(id));
    // Overrides are shown in the roster's order, which is no reason to rewrite the level's file.
    return { shared, own: sameData(own, ownBefore) ? ownPart(before)[list] : own };
  };
  return withParted(edited, { enemies: partOf('enemies'), towerTypes: partOf('towerTypes') });
}
