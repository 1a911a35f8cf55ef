import { SIDES, type Board } from './Board.ts';
import type { Ends } from './ends.ts';

/** How the cells of some symbols connect. */
export interface Shape {
  cells: number;
  pieces: number;
  /** Cells from which it goes on one way at most. */
  tips: number;
  /** Each of these is a share, from 0 to 1. Of its cells, those in a block of four. */
  thickness: number;
  /** Of its cells, those in pieces that reach far across the map. */
  farReaching: number;
  /** Of the map's edge, what it covers. */
  ofEdge: number;
  /** Whether a start and an exit are both named, and it does not join them. */
  strandsEnds: boolean;
}

const FAR = 0.4;

export function piecesOf(board: Board, symbols: readonly string[]): number[][] {
  const cells = symbols.flatMap((symbol) => board.cellsOf.get(symbol)!);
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

export function shapeOf(board: Board, symbols: string[], { start, exit }: Ends): Shape {
  const { width, height } = board;
  const all = new Set([...symbols, ...[start, exit].filter((end) => end !== undefined)]);
  const isRoad = (cell: number): boolean => all.has(board.symbols[cell]!);
  const pieces = piecesOf(board, [...all]);
  let [cells, squares, farReaching, onEdge, tips, strandsEnds] = [0, 0, 0, 0, 0, false];
  for (const piece of pieces) {
    let [left, right, top, bottom] = [width, 0, height, 0];
    for (const cell of piece) {
      const { x, y } = board.pointAt(cell);
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
      if (x < width - 1 && isRoad(cell + 1) && isRoad(cell + width) && isRoad(cell + width + 1)) squares++;
      if (board.isOnEdge(cell)) onEdge++;
      if (SIDES.filter((side) => isRoad(board.step(cell, side))).length < 2) tips++;
    }
    cells += piece.length;
    const reach = Math.max((right - left + 1) / width, (bottom - top + 1) / height);
    if (piece.length > 2 && reach >= FAR) farReaching += piece.length;
    const holds = (end: string): boolean => piece.some((cell) => board.symbols[cell] === end);
    if (start && exit) strandsEnds ||= holds(start) !== holds(exit);
  }
  return {
    cells,
    pieces: pieces.length,
    tips,
    thickness: squares / cells,
    farReaching: farReaching / cells,
    ofEdge: onEdge / (2 * (width + height) - 4),
    strandsEnds,
  };
}
