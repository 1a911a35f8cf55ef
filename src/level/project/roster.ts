import { itemsOf } from '../items.ts';
import { CHILDREN, UPGRADES, withDescendants, type Family } from '../kinds/families.ts';
import { GROUPS, idsOf } from '../kinds/lists.ts';
import { namedBySteps } from '../kinds/references.ts';
import { sameData } from '../sameData.ts';
import type { Enemy, Level, Roster, TowerType } from '../schema.ts';
import { without } from '../without.ts';

// A level file holds only its own entries. An open level holds the roster's too, so that nothing else needs to know.

export type RosterList = keyof Roster;
export type RosterKind = 'enemy' | 'towerType';
export type Entry = Enemy | TowerType;

export const ROSTER_LISTS = ['enemies', 'towerTypes'] as const;
export const KIND_IN = { enemies: 'enemy', towerTypes: 'towerType' } as const;
export const LIST_OF = { enemy: 'enemies', towerType: 'towerTypes' } as const;

export function isRosterKind(kind: string): kind is RosterKind {
  return kind in LIST_OF;
}

export function familyIn(list: RosterList): Family<Entry> {
  return (list === 'enemies' ? CHILDREN : UPGRADES) as Family<Entry>;
}

/** Makes both lists of a roster with one function, which must keep each entry in the list that it came from. */
export function rosterFrom(make: (list: RosterList) => Entry[]): Roster {
  return { enemies: make('enemies') as Enemy[], towerTypes: make('towerTypes') as TowerType[] };
}

export function byId<Item extends { id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

/** The level as it is played: the roster in its order, where its own entries win, and then the rest of its own. */
export function withRoster(own: Level, { enemies, towerTypes }: Roster): Level {
  const roster = { enemies, towerTypes };
  return {
    ...own,
    ...rosterFrom((list) => [...byId<Entry>([...roster[list], ...own[list]]).values()]),
    project: { roster, own: { enemies: idsOf(own.enemies), towerTypes: idsOf(own.towerTypes) } },
  };
}

/** The level as its file holds it. */
export function ownPart(level: Level): Level {
  const { project } = level;
  if (!project) return level;
  const own = rosterFrom((list) => {
    const entries = byId<Entry>(level[list]);
    return project.own[list].flatMap((id) => entries.get(id) ?? []);
  });
  return { ...without(level, 'project'), ...own };
}

/** Whose an entry of an open level is. One that `overrides` is the level's own, and hides the project's. */
export function ownerOf({ project }: Level, list: RosterList, id: string): 'project' | 'level' | 'overrides' {
  if (!project) return 'level';
  if (!project.own[list].includes(id)) return 'project';
  return project.roster[list].some((entry) => entry.id === id) ? 'overrides' : 'level';
}

/** The ids that an open level sends, places or plans, and those that these or its own entries lead to. */
export function usedIn(level: Level, list: RosterList): Set<string> {
  const named =
    list === 'enemies'
      ? GROUPS.all(level).map(({ enemy }) => enemy)
      : [...itemsOf(level, 'tower').map(({ type }) => type), ...namedBySteps(level, 'type')];
  return withDescendants<Entry>(familyIn(list), level[list], [...named, ...(level.project?.own[list] ?? [])]);
}

/** The project's entries that an open level would break without. */
export function sharedInUse(level: Level, list: RosterList): Entry[] {
  const used = usedIn(level, list);
  const own = new Set(level.project?.own[list]);
  return level.project?.roster[list].filter(({ id }) => used.has(id) && !own.has(id)) ?? [];
}

/** The level for an export. It keeps every tower type, as a player may build any, and the enemies that it uses. */
export function standingAlone(level: Level): Level {
  if (!level.project) return level;
  const shared = byId(level.project.roster.enemies);
  const used = usedIn(level, 'enemies');
  const enemies = level.enemies.filter((enemy) => used.has(enemy.id) || !sameData(enemy, shared.get(enemy.id)));
  return { ...without(level, 'project'), enemies };
}
