import { samePlace, translate, type Point } from '../geometry.ts';
import type { Level } from '../schema.ts';
import { freeName, nameOf } from '../wording.ts';
import type { Definition } from './definition.ts';
import { freeIds } from './lists.ts';

/** The least diagonal shift that keeps a copy from hiding exactly under what is there. */
export function clearShift(first: Point | undefined, existing: readonly Point[]): Point {
  const by = { x: 0, y: 0 };
  while (first && by.x < 100 && existing.some((point) => samePlace(point, translate(first, by)))) by.y = ++by.x;
  return by;
}

/** Adds a copy's enemies or tower types. With `reuse`, one that the level has under the same name stands in. */
export function bringNamed<Item extends { id: string; name: string }>(
  kind: Definition<Item>,
  into: Level,
  copied: Level,
  reuse = false,
): { level: Level; ids: string[]; idOf: Map<string, string> } {
  const idOf = new Map<string, string>();
  const nextId = freeIds(kind, into);
  const level = kind.change(into, (own) =>
    kind.all(copied).reduce((all, item) => {
      const alike = reuse ? own.filter((other) => nameOf(other) === nameOf(item)) : [];
      const same = alike.find((other) => other.id === item.id) ?? alike[0];
      idOf.set(item.id, same?.id ?? nextId());
      return same ? all : [...all, { ...item, id: idOf.get(item.id)!, name: freeName(nameOf(item), all) }];
    }, own),
  );
  return { level, idOf, ids: [...idOf.values()] };
}
