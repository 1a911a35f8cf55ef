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
    const arrows = new Map<number, Point>();
    for (const [symbol, cells] of board.cellsOf) {
      const side = SIDES[alphabet.findIndex((arrow) => arrow.test(symbol))];
      if (side) for (const cell of cells) arrows.set(cell, side);
    }
    const road = arrows.size > 1 ? follow(board, arrows, alphabet === SIGNS) : undefined;
    if (road) return road;
  }
  return undefined;
}

/** Where only the corners have arrows, the symbol that lies between them. */
function symbolBetween(board: Board, arrows: Map<number, Point>): string | undefined {
  const ahead = [...arrows].map(([cell, side]) => board.step(cell, side)).filter((cell) => !arrows.has(cell));
  const symbol = board.symbols[ahead[ahead.length >> 1] ?? OFF_BOARD];
  return ahead.filter((cell) => board.symbols[cell] === symbol).length > arrows.size / 2 ? symbol : undefined;
}

function follow(board: Board, arrows: Map<number, Point>, areSigns: boolean): ArrowRoad | undefined {
  const between = symbolBetween(board, arrows);
  const [ground] = board.cellsOf.keys();
  const isMark = (cell: number): boolean => cell !== OFF_BOARD && board.isRare(board.symbols[cell]!);
  /** The next arrow that way, or else where the road ends. */
  function runFrom(from: number, side: Point, over: string | undefined): number {
    let [last, next] = [from, board.step(from, side)];
    while (next !== OFF_BOARD && board.symbols[next] === over) [last, next] = [next, board.step(next, side)];
    return arrows.has(next) || isMark(next) ? next : last;
  }
  const nextOf = new Map([...arrows].map(([cell, side]) => [cell, runFrom(cell, side, between)]));
  const arrivals = new Map<number, number>();
  let turns = 0;
  for (const [cell, next] of nextOf) {
    if (next !== cell) arrivals.set(next, (arrivals.get(next) ?? 0) + 1);
    const [side, onward] = [arrows.get(cell)!, arrows.get(next)];
    if (onward && side.x * onward.x + side.y * onward.y === 0) turns++;
  }
  const heads = [...arrows.keys()].filter((cell) => !arrivals.has(cell));
  // Letters may as well stand for rock, dirt or water, which lead nowhere.
  const isOneLine = areSigns && heads.length === 1 && arrows.size >= Math.min(board.width, board.height) - 1;
  const areLinked = 2 * heads.length <= arrows.size && 2 * turns >= heads.length && turns > (areSigns ? 0 : 1);
  if (!isOneLine && !areLinked) return undefined;

  const points = new Map<number, FoundPoint>();
  const visited = new Set<number>();
  const walks: FoundPoint[][] = [];
  // Arrows that no head leads to lie on a loop.
  for (const head of [...heads, ...arrows.keys()]) {
    if (visited.has(head)) continue;
    const [start = head] = SIDES.filter((side) => side !== arrows.get(head))
      .map((side) => runFrom(head, side, between === ground ? undefined : between))
      .filter((cell) => !arrivals.has(head) && !arrows.has(cell) && !arrivals.has(cell));
    const cells = start === head ? [] : [start];
    let cell = head;
    for (; !visited.has(cell); cell = nextOf.get(cell) ?? cell) visited.add((cells[cells.length] = cell));
    const joins = cell !== cells.at(-1);
    const walk = cornersOf(board, joins ? [...cells, cell] : cells, (at) => (arrivals.get(at) ?? 0) > 1).map((at) => {
      const [point, sameAs] = [board.pointAt(at), points.get(at)];
      if (!sameAs) points.set(at, point);
      return sameAs ? { ...point, sameAs } : point;
    });
    if (walk.length > 1) walks.push(walk);
  }
  const symbols = [...points.keys(), ...arrows.keys()].map((cell) => board.symbols[cell]!).concat(between ?? []);
  return { symbols: [...new Set(symbols)].filter((symbol) => symbol !== ground || !between), walks };
}

function cornersOf(board: Board, cells: number[], isJunction: (cell: number) => boolean): number[] {
  return cells.filter((cell, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    if (before === undefined || after === undefined || isJunction(cell)) return true;
    const [from, to] = [board.pointAt(before), board.pointAt(after)];
    return from.x !== to.x && from.y !== to.y;
  });
}
