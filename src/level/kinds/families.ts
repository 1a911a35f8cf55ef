import type { Enemy, TowerType } from '../schema.ts';
import { without } from '../without.ts';
import { namesOf } from '../wording.ts';

/** Gives the id that a reference is to have, or undefined to drop it. */
export type Redirect = (id: string) => string | undefined;

/** How the items of a kind lead to others of that kind: an enemy to its children, a tower type to its upgrades. */
export interface Family<Item> {
  leadsTo: (item: Item) => string[];
  /** Gives the same item back when nothing changes. A list that is left empty goes. */
  redirect: (item: Item, to: Redirect) => Item;
  /** Whether it belongs to what leads to it, and so is copied afresh and deleted with that. */
  isPart: (item: Item) => boolean;
}

function family<List extends string, Key extends string, Item extends { [L in List]?: Record<Key, string>[] }>(
  list: List,
  key: Key,
  isPart: (item: Item) => boolean,
): Family<Item> {
  const leadsTo = (item: Item): string[] => item[list]?.map((member) => member[key]) ?? [];
  return {
    leadsTo,
    isPart,
    redirect(item, to) {
      if (leadsTo(item).every((id) => to(id) === id)) return item;
      const members = item[list]!.flatMap((member): object[] => {
        const id = to(member[key]);
        return id === undefined ? [] : [{ ...member, [key]: id }];
      });
      return members.length > 0 ? { ...item, [list]: members } : without(item, list);
    },
  };
}

export const CHILDREN: Family<Enemy> = family('children', 'enemy', () => false);

export const UPGRADES: Family<TowerType> = family('upgrades', 'to', (type: TowerType) => type.buildable === false);

/** These ids, and those of all that they lead to through items that `passes` allows. */
export function withDescendants<Item extends { id: string }>(
  { leadsTo }: Family<Item>,
  items: readonly Item[],
  ids: Iterable<string>,
  passes: (item: Item) => boolean = () => true,
): Set<string> {
  const byId = new Map(items.map((item) => [item.id, item]));
  const reached = new Set(ids);
  for (const id of reached) {
    const item = byId.get(id);
    for (const next of item ? leadsTo(item) : []) if (byId.has(next) && passes(byId.get(next)!)) reached.add(next);
  }
  return reached;
}

/** This id, and those of all that lead to it. */
export function ancestorsOf<Item extends { id: string }>(
  { leadsTo }: Family<Item>,
  items: readonly Item[],
  id: string,
): Set<string> {
  const parents = new Map(items.map((item) => [item.id, [] as string[]]));
  for (const item of items) for (const next of leadsTo(item)) parents.get(next)?.push(item.id);
  const reached = new Set([id]);
  for (const child of reached) for (const parent of parents.get(child) ?? []) reached.add(parent);
  return reached;
}

/** Takes the `gone` out of what the others lead to, and says so as `Splitter lost a child.` */
export function forget<Item extends { id: string; name: string }>(
  { redirect }: Family<Item>,
  items: Item[],
  gone: ReadonlySet<string>,
  words: { nouns: [one: string, many?: string]; lost: string },
): { items: Item[]; effects: string[] } {
  const kept = items.filter(({ id }) => !gone.has(id));
  const mended = kept.map((item) => redirect(item, (id) => (gone.has(id) ? undefined : id)));
  const changed = mended.filter((item, i) => item !== kept[i]);
  return {
    items: mended,
    effects: changed.length > 0 ? [`${namesOf(changed, ...words.nouns)} lost ${words.lost}.`] : [],
  };
}
