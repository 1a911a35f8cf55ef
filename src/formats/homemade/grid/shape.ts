import { boundsOf } from '../../../level/geometry.ts';
import { sum } from '../../../level/weights.ts';
import { SIDES, type Board } from './Board.ts';
import { marksOf, type Ends } from './ends.ts';

/** How the cells of some symbols connect. */
export interface Shape {
  pieces: number;
  /** Cells from which it goes on one way at most, beyond the two that any road has. */
  deadEnds: number;
  /** Each of these is a share, from 0 to 1. Of the map, what it covers. */
  area: number;
  /** Of its cells, those in a block of four. */
  thickness: number;
  /** Of its cells, those in pieces that reach far across the map. */
  farReaching: number;
  /** Of the map's edge, what it covers. */
  ofEdge: number;
  /** Whether a start and an exit are both named, and it does not join them. */
  strandsEnds: boolean;
}

/** As a share of the map's width or height. */
const FAR = 0.4;
/** The rest of a block of four, from its top left. */
const BLOCK = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];

export function piecesOf(board: Board, symbols: readonly string[]): number[][] {
  const cells = symbols.flatMap((symbol) => board.cellsOf(symbol));
  const waiting = new Uint8Array(board.symbols.length);
  for (const cell of cells) waiting[cell] = 1;
  const pieces: number[][] = [];
  for (const first of cells) {
    if (!waiting[first]) continue;
    waiting[first] = 0;
    const piece = [first];
    for (const cell of piece) {
      for (const side of SIDES) {
        const next = board.step(cell, side);
        if (!waiting[next]) continue;
        waiting[next] = 0;
        piece.push(next);
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

export function shapeOf(board: Board, symbols: string[], ends: Ends): Shape {
  const { width, height } = board;
  const all = new Set([...symbols, ...marksOf(ends)]);
  const pieces = piecesOf(board, [...all]);
  const cells = pieces.flat();
  const isRoad = (cell: number): boolean => all.has(board.symbols[cell]!);
  const isTip = (cell: number): boolean => SIDES.filter((side) => isRoad(board.step(cell, side))).length < 2;
  const startsBlock = (cell: number): boolean => BLOCK.every((by) => isRoad(board.step(cell, by)));
  const holds = (piece: number[], end?: string): boolean => piece.some((cell) => board.symbols[cell] === end);
  const strands = (piece: number[]): boolean => holds(piece, ends.start) !== holds(piece, ends.exit);
  function reachesFar(piece: number[]): boolean {
    const { left, right, top, bottom } = boundsOf(piece.map((cell) => board.pointAt(cell)));
    return piece.length > 2 && Math.max((right - left + 1) / width, (bottom - top + 1) / height) >= FAR;
  }
  return {
    pieces: pieces.length,
    deadEnds: Math.max(0, cells.filter(isTip).length - 2),
    area: cells.length / board.symbols.length,
    thickness: cells.filter(startsBlock).length / cells.length,
    farReaching: sum(pieces.filter(reachesFar).map(({ length }) => length)) / cells.length,
    ofEdge: cells.filter((cell) => board.isOnEdge(cell)).length / (2 * (width + height) - 4),
    strandsEnds: marksOf(ends).length === 2 && pieces.some(strands),
  };
}
