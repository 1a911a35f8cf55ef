import { EPSILON } from '../core/internal.ts';
import type { Point } from './places.ts';

/** The squares wrap round, so a map of any size needs no more than so many a side. */
const SIDE = 32;
const CELLS_A_SQUARE = 2;

function squareOf(cells: number): number {
  return Math.floor(cells / CELLS_A_SQUARE);
}

export function isWithin(a: Point, b: Point, range: number): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (range + EPSILON) ** 2;
}

export function distanceBetween(a: Point, b: Point): number {
  // Unlike Math.hypot, this gives the same bits in every engine.
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Finds which of some items are near a point, without looking at them all. */
export class Nearby<Item extends Point> {
  /** How many items it has looked at since this was last set to 0. */
  looks = 0;
  /** Each square has a chain of its items, as their places in `#items` plus one. */
  readonly #firsts = new Int32Array(SIDE * SIDE);
  readonly #nexts: number[] = [];
  readonly #squares: number[] = [];
  readonly #items: Item[] = [];
  #count = 0;

  clear(): void {
    while (this.#count > 0) this.#firsts[this.#squares[--this.#count]!] = 0;
  }

  add(item: Item): void {
    const square = (squareOf(item.y) & (SIDE - 1)) * SIDE + (squareOf(item.x) & (SIDE - 1));
    const at = this.#count++;
    this.#items[at] = item;
    this.#squares[at] = square;
    this.#nexts[at] = this.#firsts[square]!;
    this.#firsts[square] = at + 1;
  }

  /** In no particular order. */
  within(point: Point, range: number): Item[] {
    const found: Item[] = [];
    const reach = range + 2 * EPSILON;
    const [left, top] = [squareOf(point.x - reach), squareOf(point.y - reach)];
    const across = Math.min(SIDE, squareOf(point.x + reach) - left + 1);
    const down = Math.min(SIDE, squareOf(point.y + reach) - top + 1);
    for (let row = 0; row < down; row++) {
      for (let column = 0; column < across; column++) {
        const square = ((top + row) & (SIDE - 1)) * SIDE + ((left + column) & (SIDE - 1));
        for (let at = this.#firsts[square]!; at > 0; at = this.#nexts[at - 1]!) {
          this.looks++;
          if (isWithin(this.#items[at - 1]!, point, range)) found.push(this.#items[at - 1]!);
        }
      }
    }
    this.looks += (across * down) >> 2;
    return found;
  }
}
