import type { TowerState } from '../../battle/internal.ts';
import { cellAt, clamp, distance, samePlace, type Point } from '../../level/geometry.ts';
import { slotAt, slotsOf } from '../../level/planTowers.ts';
import type { Level } from '../../level/schema.ts';
import type { Game } from './Game.ts';

// Which place a pointer or a key means.

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  let [best, smallest]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) if (measure(item) < smallest) [best, smallest] = [item, measure(item)];
  return best;
}

/** The tower that a command at this place would be about. */
export function towerAt(game: Game, place: Point): Readonly<TowerState> | undefined {
  const { places } = game.setup;
  const { key } = places.siteOf(place);
  const there = game.towers().filter((tower) => places.siteOf(tower).key === key);
  return least(there, (tower) => distance(tower, place));
}

function stopsOf(level: Level, game: Game): Point[] {
  return [...slotsOf(level), ...game.towers()].map(({ x, y }) => ({ x, y }));
}

/** The tower, slot or cell under a point. Where there are slots, one within `reach` cells counts too. */
export function placeNear(level: Level, game: Game, point: Point, reach: number): Point {
  const under = towerAt(game, point) ?? slotAt(level, point);
  if (under) return { x: under.x, y: under.y };
  const nearest = slotsOf(level).length > 0 && least(stopsOf(level, game), (stop) => distance(stop, point));
  return nearest && distance(nearest, point) <= reach ? nearest : cellAt(point);
}

/** Where the keyboard's cursor first appears: in the middle of the map, or on the slot nearest to that. */
export function firstPlace(level: Level, game: Game): Point {
  return placeNear(level, game, { x: (level.grid.width - 1) / 2, y: (level.grid.height - 1) / 2 }, Infinity);
}

/** The next slot or tower in a direction or, in a level with no slots, the cell that far away. */
export function placeToward(level: Level, game: Game, from: Point, by: Point): Point {
  if (slotsOf(level).length === 0) {
    const { x, y } = cellAt(from);
    const cell = { x: clamp(x + by.x, 0, level.grid.width - 1), y: clamp(y + by.y, 0, level.grid.height - 1) };
    return placeNear(level, game, cell, 0);
  }
  const next = least(stopsOf(level, game), ({ x, y }) => {
    const [dx, dy] = [x - from.x, y - from.y];
    const ahead = dx * by.x + dy * by.y;
    const aside = Math.abs(dx * by.y - dy * by.x);
    return ahead > 0 ? ahead + 2 * aside : Infinity;
  });
  return next ?? from;
}

/** Goes round every slot and tower from left to right, or back. */
export function placeInTurn(level: Level, game: Game, from: Point, turn: 1 | -1): Point {
  const order = (a: Point, b: Point): number => turn * (a.x - b.x || a.y - b.y);
  const stops = stopsOf(level, game).sort(order);
  return stops.find((stop) => order(stop, from) > 0 && !samePlace(stop, from)) ?? stops[0] ?? from;
}
