import type { Point } from '../../../level/geometry.ts';
import { groupsByKey } from '../../collections.ts';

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
  /** Each symbol once, the commonest first. */
  readonly kinds: string[];
  readonly ground: string;
  private readonly cells: ReadonlyMap<string, number[]>;

  constructor(rows: readonly { cells: string[] }[]) {
    this.width = rows[0]!.cells.length;
    this.height = rows.length;
    this.symbols = rows.flatMap(({ cells }) => cells);
    const groups = groupsByKey(this.symbols.keys(), (cell) => this.symbols[cell]!);
    this.cells = new Map([...groups].sort(([, a], [, b]) => b.length - a.length));
    this.kinds = [...this.cells.keys()];
    this.ground = this.kinds[0]!;
  }

  cellsOf(symbol: string): number[] {
    return this.cells.get(symbol) ?? [];
  }

  /** Whether there are few enough of it for starts or exits, of which a wide road has several side by side. */
  isRare(symbol: string): boolean {
    return this.cellsOf(symbol).length <= Math.max(2, (this.width + this.height) / 4);
  }

  pointAt(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  step(cell: number, by: Point): number {
    const x = (cell % this.width) + by.x;
    const next = cell + by.y * this.width + by.x;
    return x >= 0 && x < this.width && next >= 0 && next < this.symbols.length ? next : OFF_BOARD;
  }

  /** The cells beside this one that hold any of the symbols. */
  around(cell: number, symbols: readonly string[]): number[] {
    return SIDES.map((side) => this.step(cell, side)).filter((next) => symbols.includes(this.symbols[next]!));
  }

  isOnEdge(cell: number): boolean {
    const { x, y } = this.pointAt(cell);
    return x === 0 || y === 0 || x === this.width - 1 || y === this.height - 1;
  }
}
