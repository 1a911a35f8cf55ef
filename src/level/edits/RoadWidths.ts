import { cellsIn, type GridSize } from '../cells.ts';
import type { Point } from '../geometry.ts';

/** In cells. Anything wider is a square or a yard. */
export const WIDEST_ROAD = 4;

interface Square extends Point {
  side: number;
}

/** Widths of 0 do not count, and with no other it is 1. */
export function commonestWidth(widths: readonly number[]): number {
  const counts = new Int32Array(WIDEST_ROAD + 1);
  for (const width of widths) counts[width]!++;
  return counts.indexOf(Math.max(...counts.subarray(1)), 1);
}

/** How wide a painted road is at each cell: the side of the largest square of road that holds the cell. */
export class RoadWidths {
  private readonly grid: GridSize;
  /** For each cell, the side of the largest square of road whose bottom right corner it is. */
  private readonly sides: Uint8Array;

  /** `road` is in reading order. */
  constructor(grid: GridSize, road: readonly Point[]) {
    this.grid = grid;
    this.sides = new Uint8Array(grid.width * grid.height);
    for (const { x, y } of road) {
      const around = Math.min(this.sideAt(x - 1, y), this.sideAt(x, y - 1), this.sideAt(x - 1, y - 1));
      this.sides[y * grid.width + x] = Math.min(WIDEST_ROAD, around + 1);
    }
  }

  /** 0 where there is no road. */
  at(cell: Point): number {
    return this.squaresOver(cell)[0]?.side ?? 0;
  }

  /** The road's whole width at a cell. */
  roadAcross(cell: Point): Point[] {
    return this.squaresOver(cell).flatMap((square) => this.cellsOf(square));
  }

  newRoadAcross({ x, y }: Point, side: number): Point[] {
    const reach = Math.floor((side - 1) / 2);
    return this.cellsOf({ x: x + reach, y: y + reach, side });
  }

  /** Gives, for any cell of the map, the width at the nearest of these. */
  nearestAmong(cells: readonly Point[]): (cell: Point) => number {
    const { width } = this.grid;
    const widths = new Uint8Array(this.sides.length);
    const reached = cells.map(({ x, y }) => y * width + x);
    cells.forEach((cell, i) => (widths[reached[i]!] = this.at(cell)));
    for (const from of reached) {
      const x = from % width;
      for (const to of [from - width, from + width, x > 0 ? from - 1 : -1, x + 1 < width ? from + 1 : -1]) {
        if (widths[to] !== 0) continue;
        widths[to] = widths[from]!;
        reached.push(to);
      }
    }
    return ({ x, y }) => widths[y * width + x]!;
  }

  private cellsOf({ x, y, side }: Square): Point[] {
    return cellsIn({ left: x - side + 1, top: y - side + 1, right: x, bottom: y }, this.grid);
  }

  /** The largest squares of road that hold a cell, each by its bottom right corner. */
  private squaresOver(cell: Point): Square[] {
    let largest: Square[] = [];
    for (let side = 1; side <= WIDEST_ROAD; side++) {
      const corners = cellsIn(
        { left: cell.x, top: cell.y, right: cell.x + side - 1, bottom: cell.y + side - 1 },
        this.grid,
      );
      const squares = corners.filter(({ x, y }) => this.sideAt(x, y) >= side).map((corner) => ({ ...corner, side }));
      if (squares.length === 0) break;
      largest = squares;
    }
    return largest;
  }

  private sideAt(x: number, y: number): number {
    return x < 0 || y < 0 ? 0 : this.sides[y * this.grid.width + x]!;
  }
}
