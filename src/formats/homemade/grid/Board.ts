import type { Point } from '../../../level/geometry.ts';

export const SIDES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const OFF_BOARD = -1;

/** A rectangle of symbols. A cell is an index into `symbols`. */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly symbols: string[];
  /** The cells of each symbol, the commonest first. */
  readonly cellsOf: ReadonlyMap<string, number[]>;

  constructor(rows: readonly { cells: string[] }[]) {
    this.width = rows[0]!.cells.length;
    this.height = rows.length;
    this.symbols = rows.flatMap(({ cells }) => cells);
    const cellsOf = new Map<string, number[]>();
    this.symbols.forEach((symbol, cell) => cellsOf.get(symbol)?.push(cell) ?? cellsOf.set(symbol, [cell]));
    this.cellsOf = new Map([...cellsOf].toSorted(([, a], [, b]) => b.length - a.length));
  }

  /** Whether there are few enough of it for starts or exits, of which a wide road has several side by side. */
  isRare(symbol: string): boolean {
    const count = this.cellsOf.get(symbol)?.length ?? Infinity;
    return count <= Math.max(2, (this.width + this.height) / 4);
  }

  pointAt(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  step(cell: number, by: Point): number {
    const [x, next] = [(cell % this.width) + by.x, cell + by.y * this.width + by.x];
    return cell !== OFF_BOARD && x >= 0 && x < this.width && next >= 0 && next < this.symbols.length ? next : OFF_BOARD;
  }

  /** The cells beside this one that hold any of the symbols. */
  around(cell: number, symbols: readonly string[]): number[] {
    return SIDES.map((side) => this.step(cell, side)).filter((next) => symbols.includes(this.symbols[next]!));
  }

  isOnEdge(cell: number): boolean {
    const [x, lastRow] = [cell % this.width, this.symbols.length - this.width];
    return x === 0 || x === this.width - 1 || cell < this.width || cell >= lastRow;
  }
}
