interface Placed {
  readonly x: number;
  readonly y: number;
  readonly range: number;
  readonly rate: number;
}

const LEAST_MARGIN = 2.5;
const KEY_MASK = 0x7fff;

/** Finds the towers near a point, through squares of the map that are filled in as enemies reach them. */
export class TowerGrid {
  /** A tower that `near` leaves out is at least this much further away than its range. */
  readonly margin: number;
  readonly #towers: readonly Placed[];
  readonly #squares = new Map<number, { column: number; row: number; towers: number[] }>();

  constructor(towers: readonly Placed[]) {
    const ranges = towers.map(({ range }) => range).sort((a, b) => a - b);
    this.margin = Math.max(LEAST_MARGIN, (ranges[ranges.length >> 1] ?? 0) / 2);
    this.#towers = towers;
  }

  /** The indexes of those that can fire. */
  near(x: number, y: number): readonly number[] {
    const side = this.margin / 2;
    const column = Math.floor(x / side);
    const row = Math.floor(y / side);
    const key = (column & KEY_MASK) * (KEY_MASK + 1) + (row & KEY_MASK);
    const square = this.#squares.get(key);
    if (square?.column === column && square.row === row) return square.towers;
    const towers: number[] = [];
    this.#towers.forEach((tower, index) => {
      const away = Math.sqrt((tower.x - (column + 0.5) * side) ** 2 + (tower.y - (row + 0.5) * side) ** 2);
      if (tower.rate > 0 && away <= tower.range + this.margin + side * Math.SQRT1_2) towers.push(index);
    });
    this.#squares.set(key, { column, row, towers });
    return towers;
  }
}
