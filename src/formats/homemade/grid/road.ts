import type { Board } from './Board.ts';
import { guessEnds, namedEnds, type Ends } from './ends.ts';
import type { Legend } from './legend.ts';
import { piecesOf, shapeOf, type Shape } from './shape.ts';

interface Candidate {
  /** The commonest first. */
  symbols: string[];
  ends: Ends;
  shape: Shape;
  doubt: number;
}

export interface Road extends Candidate {
  namedEnds: Ends;
  /** It is not much like a road, or something else is nearly as like one. */
  isWeak: boolean;
}

/** Each symbol that is tried may cost a pass over the board. */
const MOST_CELLS_TRIED = 20_000_000;
const FINALISTS = 3;
/** On the scale of `doubtOf`. */
const [CLOSE, DOUBTFUL] = [0.1, 0.7];

/** The symbols that look most like a road, by how their cells connect. */
export function findRoad(board: Board, legend: Legend): Road | undefined {
  const named = namedEnds(board, legend);
  const kinds = [...board.cellsOf.keys()].filter((symbol) => symbol !== named.start && symbol !== named.exit);
  function roadOf(symbols: string[]): Candidate {
    const ends = guessEnds(board, symbols, named);
    const shape = shapeOf(board, symbols, named);
    return { symbols, ends, shape, doubt: doubtOf(symbols, ends, shape, board, legend) };
  }
  const tried = kinds.slice(0, MOST_CELLS_TRIED / Math.max(board.symbols.length, 100_000));
  const candidates = [
    ...tried.map((symbol) => [symbol]),
    kinds.filter((symbol) => legend(symbol) === 'road'),
    tilesOfOneRoad(board, kinds.slice(1)),
  ];
  /** A bridge or a corner tile joins pieces of a road, and does not thicken it. */
  function withJoints(first: Candidate): Candidate {
    let road = first;
    for (const symbol of tried.slice(1)) {
      const { symbols, shape } = road;
      if (shape.pieces === 1 || symbols.includes(symbol) || !touchesTip(board, symbols, symbol)) continue;
      const joined = roadOf([...symbols, symbol]);
      if (joined.shape.pieces < shape.pieces && joined.shape.thickness <= shape.thickness + 0.02) road = joined;
    }
    return road;
  }
  const byDoubt = (a: Candidate, b: Candidate): number => a.doubt - b.doubt;
  const ranked = candidates
    .filter((symbols) => symbols.length > 0)
    .map(roadOf)
    .toSorted(byDoubt)
    .slice(0, FINALISTS)
    .map(withJoints)
    .toSorted(byDoubt);
  const [road] = ranked;
  if (!road) return undefined;
  const { symbols, doubt, shape } = road;
  const hasRival = ranked.some(
    (other) => other.doubt < doubt + CLOSE && !other.symbols.some((s) => symbols.includes(s)),
  );
  const isSprawling =
    shape.thickness > (named.start && named.exit ? 0.6 : 0.2) || (symbols.length > 1 && shape.tips > 3);
  return { ...road, namedEnds: named, isWeak: hasRival || isSprawling || doubt > DOUBTFUL };
}

/** Whether it would be more right than wrong to trace it. */
export function isCredible({ shape, namedEnds: { start, exit } }: Road, board: Board): boolean {
  if (start && exit && !shape.strandsEnds) return true;
  return shape.farReaching >= 0.5 && (shape.thickness < 0.1 || shape.cells < 0.6 * board.symbols.length);
}

/** A road joins its ends, is thin, long and in few pieces, and is no wall round the map. All else being equal, it is 1. */
function doubtOf(symbols: string[], { start, exit }: Ends, shape: Shape, board: Board, legend: Legend): number {
  const isTip = (end = ''): boolean =>
    board.cellsOf.get(end)?.every((cell) => board.around(cell, symbols).length === 1) ?? false;
  const terms = [
    shape.strandsEnds ? 10 : 0,
    shape.thickness,
    1 - shape.farReaching,
    0.1 * Math.min(shape.pieces, 8),
    0.04 * Math.min(Math.max(shape.tips, 2), 6) - 0.08,
    (0.3 * shape.cells) / board.symbols.length,
    1.2 * Math.max(0, shape.ofEdge - 0.5),
    shape.pieces === 1 && isTip(start) && isTip(exit) ? -0.4 : 0,
    symbols.every((symbol) => legend(symbol) === 'road') ? -0.8 : symbols.length > 1 ? 0.1 : 0,
    symbols[0] === '1' ? -0.1 : 0,
  ];
  return terms.reduce((sum, term) => sum + term);
}

function touchesTip(board: Board, road: string[], symbol: string): boolean {
  const isTip = (cell: number): boolean => board.around(cell, road).length < 2;
  return board.cellsOf.get(symbol)!.some((cell) => board.around(cell, road).some(isTip));
}

/** A road of straight and corner tiles: the symbols that lie mostly in the largest piece of all that is not ground. */
function tilesOfOneRoad(board: Board, notGround: string[]): string[] {
  const pieces = piecesOf(board, notGround);
  const largest = new Set(pieces.reduce((most, piece) => (piece.length > most.length ? piece : most), []));
  return notGround.filter((symbol) => {
    const cells = board.cellsOf.get(symbol)!;
    return cells.filter((cell) => largest.has(cell)).length > 0.8 * cells.length;
  });
}
