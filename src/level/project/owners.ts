import { withDescendants } from '../kinds/families.ts';
import type { Level } from '../schema.ts';
import { byId, familyIn, ownerOf, ownPart, type Entry, type RosterList } from './roster.ts';
import { withParted, type Parted } from './rosterEdits.ts';

// Edits that move an open level's entries between the level and its project.

function moved(level: Level, list: RosterList, move: (parted: Parted) => Parted): Level {
  if (!level.project) return level;
  const [own, { roster }] = [ownPart(level), level.project];
  const parted = {
    enemies: { shared: roster.enemies, own: own.enemies },
    towerTypes: { shared: roster.towerTypes, own: own.towerTypes },
  };
  return withParted(level, { ...parted, [list]: move(parted[list]) });
}

/** Gives entries to the project, in place of any that they hid, with the children or upgrades that only the level has. */
export function moveToProject(level: Level, list: RosterList, ids: readonly string[]): Level {
  const isLevels = ({ id }: Entry): boolean => ownerOf(level, list, id) === 'level';
  const moving = withDescendants<Entry>(familyIn(list), level[list], ids, isLevels);
  return moved(level, list, ({ shared, own }) => ({
    shared: [...byId([...shared, ...own.filter(({ id }) => moving.has(id))]).values()],
    own: own.filter(({ id }) => !moving.has(id)),
  }));
}

/** Gives the level its own copy of shared entries. The project keeps its own, which the copy hides. */
export function copyToLevel(level: Level, list: RosterList, ids: readonly string[]): Level {
  return moved(level, list, ({ shared, own }) => ({
    shared,
    own: [...byId([...own, ...level[list].filter(({ id }) => ids.includes(id))]).values()],
  }));
}

/** Takes entries out of the roster, for this level alone. */
export function moveToLevel(level: Level, list: RosterList, ids: readonly string[]): Level {
  return moved(copyToLevel(level, list, ids), list, ({ shared, own }) => ({
    shared: shared.filter(({ id }) => !ids.includes(id)),
    own,
  }));
}

/** Drops the level's own entries that hide the project's. */
export function dropOverrides(level: Level, list: RosterList, ids: readonly string[]): Level {
  return moved(level, list, ({ shared, own }) => ({
    shared,
    own: own.filter(({ id }) => !ids.includes(id) || ownerOf(level, list, id) !== 'overrides'),
  }));
}
