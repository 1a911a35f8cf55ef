import type { Point } from '../../../level/geometry.ts';
import type { FoundPoint } from '../../import/survey.ts';
import { OFF_BOARD, SIDES, type Board } from './Board.ts';

/** Each is a way to write right, down, left and up, in that order. */
const SIGNS = [
  /^([>→⇒⇨➡▶►]|right|east)$/i,
  /^([v↓⇓⇩⬇▼]|down|south)$/i,
  /^([<←⇐⇦⬅◀◄]|left|west)$/i,
  /^([↑⇑⇧⬆▲^]|up|north)$/i,
];
const ALPHABETS = [SIGNS, [/^r$/i, /^d$/i, /^l$/i, /^u$/i], [/^e$/i, /^s$/i, /^w$/i, /^n$/i]];

export interface ArrowRoad {
  symbols: string[];
  /** The corners of each way along the arrows. One that runs into another ends on a point of that one. */
  walks: FoundPoint[][];
}

/** The ways that a grid's arrows lead, if it has arrows and they do lead from one to the next. */
export function followArrows(board: Board): ArrowRoad | undefined {
  for (const alphabet of ALPHABETS) {
    const arrows = new Arrows(board, alphabet);
    if (arrows.formRoad(alphabet === SIGNS)) return arrows.road();
  }
  return undefined;
}

class Arrows {
  private readonly board: Board;
  /** The way that each arrow's cell points. */
  private readonly sides = new Map<number, Point>();
  /** Where only the corners have arrows, the symbol that lies between them. */
  private readonly between: string | undefined;
  private readonly nextOf = new Map<number, number>();
  /** How many arrows lead to each cell. */
  private readonly arrivals = new Map<number, number>();
  /** The arrows that no other leads to. */
  private readonly heads: number[];

  constructor(board: Board, alphabet: RegExp[]) {
    this.board = board;
    for (const symbol of board.kinds) {
      const side = SIDES[alphabet.findIndex((arrow) => arrow.test(symbol))];
      if (side) for (const cell of board.cellsOf(symbol)) this.sides.set(cell, side);
    }
    this.between = this.symbolBetween();
    for (const [cell, side] of this.sides) {
      const next = this.runFrom(cell, side, this.between);
      this.nextOf.set(cell, next);
      if (next !== cell) this.arrivals.set(next, (this.arrivals.get(next) ?? 0) + 1);
    }
    this.heads = [...this.sides.keys()].filter((cell) => !this.arrivals.has(cell));
  }

  /** Letters may as well stand for rock, dirt or water, so more is asked of them than of signs. */
  formRoad(areSigns: boolean): boolean {
    const { board, sides, heads } = this;
    const crossesBoard = sides.size >= Math.min(board.width, board.height) - 1;
    if (areSigns && sides.size > 1 && heads.length === 1 && crossesBoard) return true;
    const turns = [...sides].filter(([cell, side]) => {
      const onward = sides.get(this.nextOf.get(cell)!);
      return onward && (onward.x === 0) !== (side.x === 0);
    }).length;
    return heads.length <= sides.size / 2 && turns >= heads.length / 2 && turns >= (areSigns ? 1 : 2);
  }

  road(): ArrowRoad {
    const { board, sides, between } = this;
    const points = new Map<number, FoundPoint>();
    function pointAt(cell: number): FoundPoint {
      const point = board.pointAt(cell);
      const sameAs = points.get(cell);
      if (sameAs) return { ...point, sameAs };
      points.set(cell, point);
      return point;
    }
    const visited = new Set<number>();
    // Arrows that no head leads to lie on a loop.
    const walks = [...this.heads, ...sides.keys()]
      .map((head) => this.cornersOf(this.walkFrom(head, visited)).map(pointAt))
      .filter(({ length }) => length > 1);
    const walked = [...points.keys(), ...sides.keys()].map((cell) => board.symbols[cell]!);
    const symbols = [...new Set(walked.concat(between ?? []))];
    return { symbols: symbols.filter((symbol) => !between || symbol !== board.ground), walks };
  }

  private symbolBetween(): string | undefined {
    const { board, sides } = this;
    const ahead = [...sides].map(([cell, side]) => board.step(cell, side)).filter((cell) => !sides.has(cell));
    const symbols = ahead.map((cell) => board.symbols[cell]);
    const likeliest = symbols[Math.floor(symbols.length / 2)];
    return symbols.filter((symbol) => symbol === likeliest).length > sides.size / 2 ? likeliest : undefined;
  }

  /** The next arrow or mark that way, or else where the road ends. */
  private runFrom(from: number, side: Point, over: string | undefined): number {
    const { board } = this;
    let last = from;
    while (over !== undefined && board.symbols[board.step(last, side)] === over) last = board.step(last, side);
    const next = board.step(last, side);
    const isMark = next !== OFF_BOARD && board.isRare(board.symbols[next]!);
    return this.sides.has(next) || isMark ? next : last;
  }

  /** The mark, or the road's end, that lies before the first arrow. */
  private startBefore(head: number): number | undefined {
    if (this.arrivals.has(head)) return undefined;
    const over = this.between === this.board.ground ? undefined : this.between;
    return SIDES.filter((side) => side !== this.sides.get(head))
      .map((side) => this.runFrom(head, side, over))
      .find((cell) => !this.sides.has(cell) && !this.arrivals.has(cell));
  }

  /** The cells up to the road's end, or up to the first that was visited before. */
  private walkFrom(head: number, visited: Set<number>): number[] {
    if (visited.has(head)) return [];
    const start = this.startBefore(head);
    const cells = start === undefined ? [] : [start];
    let cell = head;
    while (!visited.has(cell)) {
      visited.add(cell);
      cells.push(cell);
      cell = this.nextOf.get(cell) ?? cell;
    }
    return cell === cells.at(-1) ? cells : [...cells, cell];
  }

  private cornersOf(cells: number[]): number[] {
    return cells.filter((cell, index) => {
      const isJunction = (this.arrivals.get(cell) ?? 0) > 1;
      if (index === 0 || index === cells.length - 1 || isJunction) return true;
      const from = this.board.pointAt(cells[index - 1]!);
      const to = this.board.pointAt(cells[index + 1]!);
      return from.x !== to.x && from.y !== to.y;
    });
  }
}
