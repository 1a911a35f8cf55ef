import { samePlace, translate, type Point } from '../geometry.ts';
import type { Level, Properties } from '../schema.ts';
import { without } from '../without.ts';
import { freeName, nameOf, namesOf } from '../wording.ts';
import type { Definition, Edited } from './definition.ts';
import { withDescendants, type Family } from './families.ts';
import { keptIds, withIds } from './lists.ts';
import { twinFinder } from './twins.ts';

/** The least diagonal shift that keeps a copy from hiding exactly under what is there, and that `isTaken` does not rule out. */
export function clearShift(
  first: Point | undefined,
  existing: readonly Point[],
  isTaken?: (by: Point) => boolean,
): Point {
  const by = { x: 0, y: 0 };
  while (first && by.x < 100 && (isTaken?.(by) || existing.some((point) => samePlace(point, translate(first, by)))))
    by.y = ++by.x;
  return by;
}

interface Named {
  id: string;
  name: string;
  properties?: Properties;
}

export interface NamedKind<Item> extends Definition<Item> {
  family?: Family<Item>;
  /** A pasted wave is to play as it did, so a namesake with other figures cannot stand in. */
  reusesOnlyTwins?: boolean;
}

/** The property that marks, in a copy, an item that is there only because another leads to it. */
const CARRIED = 'marchline.carried';

const isCarried = (item: Named): boolean => item.properties?.[CARRIED] === true;

function unmarked<Item extends Named>(item: Item): Item {
  if (!isCarried(item)) return item;
  const properties = without(item.properties!, CARRIED);
  return Object.keys(properties).length > 0 ? { ...item, properties } : without(item, 'properties');
}

/** The items with these ids, and all that they lead to. */
export function copyWithFamily<Item extends Named>(
  family: Family<Item>,
  items: Item[],
  ids: readonly string[],
): Item[] {
  const asked = new Set(ids);
  return withIds(items, withDescendants(family, items, ids)).map((item) =>
    asked.has(item.id) ? item : { ...item, properties: { ...item.properties, [CARRIED]: true } },
  );
}

export interface Brought extends Edited {
  /** Of the items that were asked for, without those that they carried. */
  ids: string[];
  /** From an id in the copy to the id in the level. */
  idOf: Map<string, string>;
}

/**
 * Adds a copy's items of one kind, with their children or upgrades. For one that is only carried, and with `reuse` for
 * any, an item that the level has under the same name stands in. Ids are kept where they are free.
 */
export function bringNamed<Item extends Named>(
  kind: NamedKind<Item>,
  into: Level,
  copied: Level,
  reuse = false,
): Brought {
  const { family } = kind;
  const [own, offered] = [kind.all(into), kind.all(copied)];
  const offeredById = new Map(offered.map((item) => [item.id, item]));
  const asked = offered.filter((item) => !isCarried(item));
  const isChosenId = (id: string): boolean => !new RegExp(`^${kind.idPrefix}\\d+$`).test(id);
  const equivalentOf =
    family && kind.reusesOnlyTwins
      ? twinFinder(family, own, offered.map(unmarked), isChosenId)
      : (item: Item) => namesake(item, own);
  const idFor = keptIds(kind, into, copied);
  const idOf = new Map<string, string>();
  const fresh = new Set<Item>();
  const needed = new Set(asked);
  for (const item of needed) {
    const mayReuse = reuse || (isCarried(item) && !family?.isPart(item));
    const same = mayReuse ? equivalentOf(unmarked(item)) : undefined;
    idOf.set(item.id, same?.id ?? idFor(item.id));
    if (same) continue;
    fresh.add(item);
    for (const id of family?.leadsTo(item) ?? []) if (offeredById.has(id)) needed.add(offeredById.get(id)!);
  }

  const all = [...own];
  const extra: Item[] = [];
  for (const item of offered.filter((other) => fresh.has(other))) {
    const id = idOf.get(item.id)!;
    const name = freeName(
      nameOf(item),
      all.map((other) => ({ name: nameOf(other) })),
    );
    const copy = { ...unmarked(item), id, name: item.name === '' && name === id ? '' : name };
    all.push(family?.redirect(copy, (next) => idOf.get(next)) ?? copy);
    if (reuse || isCarried(item)) extra.push(copy);
  }
  return {
    level: fresh.size > 0 ? kind.change(into, () => all) : into,
    idOf,
    ids: asked.map(({ id }) => idOf.get(id)!),
    effects: extra.length > 0 ? [`${namesOf(extra, ...kind.nouns)} came with it.`] : [],
  };
}

function namesake<Item extends Named>(item: Item, own: Item[]): Item | undefined {
  const alike = own.filter((other) => nameOf(other) === nameOf(item));
  return alike.find((other) => other.id === item.id) ?? alike[0];
}
