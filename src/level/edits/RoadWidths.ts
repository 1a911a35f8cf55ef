import { cellsIn, type GridSize } from '../cells.ts';
import type { Point } from '../geometry.ts';

/** In cells. Anything wider is a square or a yard. */
export const WIDEST_ROAD = 4;

interface Square extends Point {
  side: number;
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

  /** Undefined if none of the cells is road. */
  commonestAt(cells: readonly Point[]): number | undefined {
    const counts = new Int32Array(WIDEST_ROAD + 1);
    for (const cell of cells) counts[this.squaresOver(cell)[0]?.side ?? 0]!++;
    const most = Math.max(...counts.subarray(1));
    return most > 0 ? counts.indexOf(most, 1) : undefined;
  }

  /** The whole width of the road at a cell or, where there is none, of a new one with this width. */
  roadAround(cell: Point, side: number): Point[] {
    const reach = Math.floor((side - 1) / 2);
    const found = this.squaresOver(cell);
    const squares = found.length > 0 ? found : [{ x: cell.x + reach, y: cell.y + reach, side }];
    return squares.flatMap(({ x, y, side: size }) =>
      cellsIn({ left: x - size + 1, top: y - size + 1, right: x, bottom: y }, this.grid),
    );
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
