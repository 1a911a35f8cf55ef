import { cellsIn, type GridSize } from '../cells.ts';
import type { Point } from '../geometry.ts';
import { sum } from '../weights.ts';

/** In cells. Anything wider is a square or a yard. */
export const WIDEST_ROAD = 4;

interface Square extends Point {
  side: number;
}

/** A road's width, and how far it reaches to the right of a path's cell and below it. */
type Band = Square;

export function centredBand(side: number): Band {
  const reach = Math.floor((side - 1) / 2);
  return { x: reach, y: reach, side };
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

  /** How the road lies under a leg's cells, going by those where it has its commonest width. */
  bandUnder(cells: readonly Point[]): Band {
    const side = commonestWidth(cells.map((cell) => this.at(cell)));
    const typical = cells.filter((cell) => this.at(cell) === side);
    if (typical.length === 0) return centredBand(side);
    const reachOn = (axis: 'x' | 'y'): number => {
      const reaches = typical.map((cell) => {
        const squares = this.squaresOver(cell);
        return Math.floor(sum(squares.map((square) => square[axis] - cell[axis])) / squares.length);
      });
      return reaches.toSorted((a, b) => a - b)[reaches.length >> 1]!;
    };
    return { x: reachOn('x'), y: reachOn('y'), side };
  }

  /** The road's whole width along a leg. On a row or a column, it leaves out the mouths of the roads that turn off. */
  roadAlong(cells: readonly Point[]): Point[] {
    const band = this.bandUnder(cells);
    const across = (['x', 'y'] as const).find((axis) => cells.every((cell) => cell[axis] === cells[0]![axis]));
    return cells.flatMap((cell) => {
      const squares = this.squaresOver(cell);
      const inLine = squares.filter(
        (square) => across && square.side === band.side && square[across] - cell[across] === band[across],
      );
      return (inLine.length > 0 ? inLine : squares).flatMap((square) => this.cellsOf(square));
    });
  }

  newRoadAcross(cell: Point, { x, y, side }: Band): Point[] {
    return this.cellsOf({ x: cell.x + x, y: cell.y + y, side });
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
