import { idMaker } from '../ids.ts';
import { idsOf } from '../kinds/lists.ts';
import { sameData } from '../sameData.ts';
import { nameOf } from '../wording.ts';
import { byId, familyIn, rosterFrom, type Entry, type RosterList } from './roster.ts';
import { renamesBetween } from './rosterEdits.ts';
import type { Project } from './schema.ts';

/** Two versions that were made from `base` without knowing of each other. */
export interface Sides<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

export interface Reconciled {
  project: Project;
  /** The roster's entries that both sides changed. Theirs keeps the id, and mine is the copy. */
  keptBoth: { name: string; copyName: string }[];
}

function chosen<Value>({ base, mine, theirs }: Sides<Value>): Value {
  return sameData(base, mine) ? theirs : mine;
}

/** Takes each side's additions, changes and removals. A change outweighs a removal, and `both` settles two changes. */
function mergeList<Item>(
  sides: Sides<readonly Item[]>,
  keyOf: (item: Item) => string,
  both = (mine: Item, _theirs: Item): Item[] => [mine],
): Item[] {
  const keyed = (items: readonly Item[]): Map<string, Item> => new Map(items.map((item) => [keyOf(item), item]));
  const [base, mine, theirs] = [keyed(sides.base), keyed(sides.mine), keyed(sides.theirs)];
  const order = chosen({ base: [...base.keys()], mine: [...mine.keys()], theirs: [...theirs.keys()] });
  return [...new Set([...order, ...theirs.keys(), ...mine.keys()])].flatMap((key) => {
    const [old, own, other] = [base.get(key), mine.get(key), theirs.get(key)];
    if (sameData(old, own) || sameData(own, other)) return other === undefined ? [] : [other];
    if (sameData(old, other)) return own === undefined ? [] : [own];
    return own === undefined || other === undefined ? [(own ?? other)!] : both(own, other);
  });
}

/** Gives an entry one id in all three versions, so that a change of id and a change of figures do not miss each other. */
function withSameIds(list: RosterList, { base, mine, theirs }: Sides<readonly Entry[]>): Sides<readonly Entry[]> {
  const [byMe, byThem] = [renamesBetween(base, mine), renamesBetween(base, theirs)];
  const [inMine, inTheirs] = [byId(mine), byId(theirs)];
  const agreed = new Map([
    ...[...byMe].filter(([, id]) => !inTheirs.has(id)),
    ...[...byThem].filter(([old, id]) => !inMine.has(id) || byMe.get(old) === id),
  ]);
  const renamed = (entries: readonly Entry[], own = new Map<string, string>()): Entry[] => {
    const ids = new Map([...agreed].map(([old, id]) => [own.get(old) ?? old, id]));
    const to = (id: string): string => ids.get(id) ?? id;
    return entries.map((entry) => familyIn(list).redirect({ ...entry, id: to(entry.id) }, to));
  };
  return { base: renamed(base), mine: renamed(mine, byMe), theirs: renamed(theirs, byThem) };
}

/** Joins two versions of a project, and loses the changes of neither. */
export function reconcile({ base, mine, theirs }: Sides<Project>): Reconciled {
  const sides = <Key extends keyof Project>(key: Key): Sides<Project[Key]> => ({
    base: base[key],
    mine: mine[key],
    theirs: theirs[key],
  });
  const keptBoth: Reconciled['keptBoth'] = [];
  const roster = rosterFrom((list) =>
    mergeList<Entry>(
      withSameIds(list, sides(list)),
      ({ id }) => id,
      (own, other) => {
        const id = idMaker(`${own.id}-copy`, idsOf([...mine[list], ...theirs[list]]))();
        const copy = { ...own, id, name: `${nameOf(own)} (copy)` };
        keptBoth.push({ name: nameOf(other), copyName: copy.name });
        return [other, copy];
      },
    ),
  );
  const project = {
    ...theirs,
    ...roster,
    name: chosen(sides('name')),
    levels: mergeList(sides('levels'), (file) => file),
    exports: mergeList(sides('exports'), ({ to, folder }) => `${to} ${folder}`),
    maps: mergeList(sides('maps'), ({ level }) => level),
  };
  return { project, keptBoth };
}
