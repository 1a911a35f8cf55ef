import type { Box, Point } from '../geometry.ts';
import type { Level } from '../schema.ts';
import type { Kind, MapKind, SelectableKind } from './index.ts';
import type { Lists } from './lists.ts';

/** Items of one kind, by id. With nothing selected, the subject is the level itself. */
export interface Selection {
  kind: SelectableKind | 'level';
  ids: readonly string[];
}

export interface Selected {
  level: Level;
  selection: Selection;
}

/** Items with a place on the map. */
export interface Placed {
  kind: MapKind;
  ids: readonly string[];
}

export interface Pasted extends Partial<Edited> {
  level: Level;
  kind: Kind;
  ids: string[];
}

export interface Edited {
  level: Level;
  /** What else had to change, as sentences for the designer. */
  effects: string[];
}

/** What it takes to be selected and deleted. */
export interface Selectable<Item> {
  nouns: [one: string, many?: string];
  all(level: Level): Item[];
  /** Also mends whatever referred to the items. */
  remove(level: Level, ids: ReadonlySet<string>): Edited;

  /** What stands on the map for items that have no place of their own. */
  parts?(level: Level, ids: readonly string[]): Placed;
}

/** All about one kind of item. */
export interface Definition<Item> extends Selectable<Item>, Lists<Item> {
  idPrefix: string;
  /** Every reference to an item of this kind, whether the item exists or not. */
  references?(level: Level): string[];
  reorderable?: boolean;
  /** Those that the pointer and Select all may take, if not all. */
  pickable?(level: Level): Item[];
  /** The lists of a level that holds only these items and what they need. */
  copy(level: Level, ids: readonly string[]): Partial<Level>;
  /** Adds what `copy` gave, under fresh ids. */
  paste(into: Selected, copied: Level): Pasted;
}

/** A kind with a place on the map. */
export interface MapDefinition<Item extends Point> extends Definition<Item> {
  bounds(item: Item): Box;
  move(item: Item, to: (point: Point) => Point): Item;
  /** The ids of the items that stay put when a selection moves. */
  locked?(level: Level): ReadonlySet<string>;
  /** Which of `topFirst` the pointer is on, the likeliest first. `reach` is how far off it may be, in cells. */
  hit(topFirst: Item[], pointer: Point, reach: number): Item[];
}

/** For an item that is a single point. */
export const AT_A_POINT = {
  bounds: ({ x, y }: Point): Box => ({ left: x, top: y, right: x, bottom: y }),
  move: <Item extends Point>(item: Item, to: (point: Point) => Point): Item => ({ ...item, ...to(item) }),
};
