import { DEFAULTS } from '../../battle/internal.ts';
import { GRUNT_ID, newEnemy } from '../create.ts';
import { FOLLOW_ID } from '../kinds/references.ts';
import { sameData } from '../sameData.ts';
import type { Level, Roster } from '../schema.ts';
import { byId, familyIn, KIND_IN, rosterFrom, type Entry, type RosterList } from './roster.ts';

export interface Merged {
  roster: Roster;
  /** Each level's own part. One that gave up nothing is the same object as before. */
  levels: Level[];
  entries: MergedEntry[];
}

/** Levels are given by their index. */
export interface MergedEntry {
  list: RosterList;
  entry: Entry;
  /** The levels that gave up their copy. */
  from: number[];
  /** The levels that keep a different entry of that id. */
  differsIn: number[];
  /** The levels that had no entry of that id, and gain it. */
  newTo: number[];
}

/** Equal for entries that mean the same, however their files spell them. */
function fingerprint(list: RosterList, entry: Entry): string {
  return JSON.stringify({ ...DEFAULTS[KIND_IN[list]], ...entry }, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    const fields = Object.entries(value);
    if (fields.length === 0) return undefined;
    return Array.isArray(value) ? value : Object.fromEntries(fields.toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** A level's own part without the entries that the roster has too, just as they are. */
export function withoutShared(level: Level, roster: Roster): Level {
  const own = rosterFrom((list) => {
    const shared = new Set(roster[list].map((entry) => fingerprint(list, entry)));
    return level[list].filter((entry) => !shared.has(fingerprint(list, entry)));
  });
  const isWhole = own.enemies.length === level.enemies.length && own.towerTypes.length === level.towerTypes.length;
  return isWhole ? level : { ...level, ...own };
}

/** A level that is new to a project. If its one enemy is the starter that every new level gets, it sends the roster's. */
export function joining(level: Level, roster: Roster): Level {
  const isNamed = level.enemies[0]?.id === GRUNT_ID;
  const starter = { ...newEnemy({ ...level, enemies: [], waves: [] }), ...(isNamed && { id: GRUNT_ID }) };
  const first = roster.enemies.find(({ id }) => isNamed && id === GRUNT_ID) ?? roster.enemies[0];
  if (!first || !sameData(level.enemies, [starter])) return withoutShared(level, roster);
  const sent = FOLLOW_ID.enemy({ ...level, enemies: [] }, (id) => (id === starter.id ? first.id : id));
  return withoutShared(sent, roster);
}

/** For each id that the roster lacks, the version that most levels have, if two do. */
function commonEntries(list: RosterList, roster: Roster, levels: readonly Level[]): Entry[] {
  const copies = new Map<string, { entry: Entry; count: number }>();
  for (const entry of levels.flatMap((level): Entry[] => level[list])) {
    const key = fingerprint(list, entry);
    copies.set(key, { entry, count: (copies.get(key)?.count ?? 0) + 1 });
  }
  const shared = byId<Entry>(roster[list]);
  const common = new Map<string, { entry: Entry; count: number }>();
  for (const copy of copies.values()) {
    const { id } = copy.entry;
    if (!shared.has(id) && copy.count > (common.get(id)?.count ?? 1)) common.set(id, copy);
  }
  // An entry whose child or upgrade stays with its levels would be broken in every other.
  const { leadsTo } = familyIn(list);
  for (let size = Infinity; common.size < size;) {
    size = common.size;
    for (const [id, { entry }] of common)
      if (leadsTo(entry).some((next) => !common.has(next) && !shared.has(next))) common.delete(id);
  }
  return [...common.values()].map(({ entry }) => entry);
}

/** Moves into the roster what the levels' own parts have in common with each other or with it. Ids and figures stay. */
export function mergeRosters(before: Roster, given: readonly Level[]): Merged {
  const roster = rosterFrom((list) => [...before[list], ...commonEntries(list, before, given)]);
  const levels = given.map((level) => withoutShared(level, roster));
  const entriesOf = (list: RosterList): MergedEntry[] => {
    const [had, has] = [given, levels].map((all) => all.map((level) => byId<Entry>(level[list])));
    const where = (test: (i: number) => boolean): number[] => [...levels.keys()].filter(test);
    return roster[list].map((entry, place) => ({
      list,
      entry,
      from: where((i) => had![i]!.has(entry.id) && !has![i]!.has(entry.id)),
      differsIn: where((i) => has![i]!.has(entry.id)),
      newTo: place < before[list].length ? [] : where((i) => !had![i]!.has(entry.id)),
    }));
  };
  const entries = [...entriesOf('enemies'), ...entriesOf('towerTypes')].filter(({ from }) => from.length > 0);
  return { roster, levels, entries };
}
