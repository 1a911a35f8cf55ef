import { sum } from '../../../level/weights.ts';
import type { Board } from './Board.ts';
import { guessEnds, namedEnds, type Ends } from './ends.ts';
import type { Legend } from './legend.ts';
import { piecesOf, shapeOf, type Shape } from './shape.ts';

interface Candidate {
  /** The commonest first. */
  symbols: string[];
  ends: Ends;
  shape: Shape;
  /** The lower, the more like a road. */
  doubt: number;
}

export interface Road extends Candidate {
  namedEnds: Ends;
  /** It is not much like a road, or something else is nearly as like one. */
  isWeak: boolean;
}

/** What each trait adds to the doubt. One that is a share adds that share of its weight. */
const DOUBT = {
  strandsEnds: 10,
  thickness: 1,
  shortPieces: 1,
  eachPiece: 0.1,
  eachDeadEnd: 0.04,
  wallRoundMap: 1.2,
  severalSymbols: 0.1,
  runsFromEndToEnd: -0.4,
  calledRoad: -0.8,
  markedOne: -0.1,
};
const MOST_PIECES_COUNTED = 8;
const MOST_DEAD_ENDS_COUNTED = 4;
const RIVAL_MARGIN = 0.1;
const WEAK_DOUBT = 0.7;
/** As shares of a road's cells that are in blocks of four. */
const THICKNESS = { ofLine: 0.1, ofRoad: 0.2, ofRoadWithNamedEnds: 0.6, addedByJoint: 0.02 };
/** Ground covers more of a map than this. */
const LARGEST_AREA = 0.6;
const NEARLY_ALL = 0.8;
const FINALISTS = 3;
/** Each symbol that is tried may cost a pass over the board. */
const MOST_CELLS_TRIED = 20_000_000;
const MOST_SYMBOLS_TRIED = 200;

/** The symbols that look most like a road, by how their cells connect. */
export function findRoad(board: Board, legend: Legend): Road | undefined {
  const named = namedEnds(board, legend);
  const kinds = board.kinds.filter((symbol) => symbol !== named.start && symbol !== named.exit);
  const tried = kinds.slice(0, Math.min(MOST_SYMBOLS_TRIED, MOST_CELLS_TRIED / board.symbols.length));

  function candidateOf(symbols: string[]): Candidate {
    const traits = { symbols, ends: guessEnds(board, symbols, named), shape: shapeOf(board, symbols, named) };
    return { ...traits, doubt: doubtOf(traits, board, legend) };
  }

  /** A bridge or a corner tile joins pieces of a road, and does not thicken it. */
  function withJoint(road: Candidate, symbol: string): Candidate {
    const { symbols, shape } = road;
    if (shape.pieces === 1 || symbols.includes(symbol) || !touchesTip(board, symbols, symbol)) return road;
    const joined = candidateOf([...symbols, symbol]);
    const staysThin = joined.shape.thickness <= shape.thickness + THICKNESS.addedByJoint;
    return joined.shape.pieces < shape.pieces && staysThin ? joined : road;
  }

  const calledRoad = kinds.filter((symbol) => legend(symbol) === 'road');
  const choices = [...tried.map((symbol) => [symbol]), calledRoad, tilesOfOneRoad(board, kinds.slice(1))];
  const finalists = ranked(choices.filter(({ length }) => length > 0).map(candidateOf)).slice(0, FINALISTS);
  const [road, ...others] = ranked(finalists.map((finalist) => tried.slice(1).reduce(withJoint, finalist)));
  return road && { ...road, namedEnds: named, isWeak: isWeak(road, others, named) };
}

function ranked(candidates: Candidate[]): Candidate[] {
  return candidates.toSorted((a, b) => a.doubt - b.doubt);
}

function doubtOf({ symbols, ends, shape }: Omit<Candidate, 'doubt'>, board: Board, legend: Legend): number {
  const isAtTip = (end: string | undefined): boolean =>
    end !== undefined && board.cellsOf(end).every((cell) => board.around(cell, symbols).length === 1);
  const isCalledRoad = symbols.every((symbol) => legend(symbol) === 'road');
  return sum([
    DOUBT.strandsEnds * Number(shape.strandsEnds),
    DOUBT.thickness * shape.thickness,
    DOUBT.shortPieces * (1 - shape.farReaching),
    DOUBT.eachPiece * Math.min(shape.pieces, MOST_PIECES_COUNTED),
    DOUBT.eachDeadEnd * Math.min(shape.deadEnds, MOST_DEAD_ENDS_COUNTED),
    DOUBT.wallRoundMap * Math.max(0, shape.ofEdge - 1 / 2),
    DOUBT.severalSymbols * Number(symbols.length > 1 && !isCalledRoad),
    DOUBT.runsFromEndToEnd * Number(shape.pieces === 1 && isAtTip(ends.start) && isAtTip(ends.exit)),
    DOUBT.calledRoad * Number(isCalledRoad),
    DOUBT.markedOne * Number(symbols[0] === '1'),
  ]);
}

function isWeak({ symbols, doubt, shape }: Candidate, others: Candidate[], { start, exit }: Ends): boolean {
  // A river and a road may share a bridge, so only their main symbols tell them apart.
  const isRival = (other: Candidate): boolean =>
    other.doubt < doubt + RIVAL_MARGIN && !symbols.includes(other.symbols[0]!) && !other.symbols.includes(symbols[0]!);
  const isThick = shape.thickness > (start && exit ? THICKNESS.ofRoadWithNamedEnds : THICKNESS.ofRoad);
  const mayHoldScenery = symbols.length > 1 && shape.deadEnds > 1;
  return doubt > WEAK_DOUBT || isThick || mayHoldScenery || others.some(isRival);
}

/** Whether it would be more right than wrong to trace it. */
export function isCredible({ shape, namedEnds: { start, exit } }: Road): boolean {
  if (start && exit && !shape.strandsEnds) return true;
  return shape.farReaching >= 1 / 2 && (shape.thickness < THICKNESS.ofLine || shape.area < LARGEST_AREA);
}

function touchesTip(board: Board, road: string[], symbol: string): boolean {
  const isTip = (cell: number): boolean => board.around(cell, road).length < 2;
  return board.cellsOf(symbol).some((cell) => board.around(cell, road).some(isTip));
}

/** A road of straight and corner tiles: the symbols that lie mostly in the largest piece of all that is not ground. */
function tilesOfOneRoad(board: Board, notGround: string[]): string[] {
  const largest = new Set(piecesOf(board, notGround).toSorted((a, b) => b.length - a.length)[0]);
  return notGround.filter((symbol) => {
    const cells = board.cellsOf(symbol);
    return cells.filter((cell) => largest.has(cell)).length > NEARLY_ALL * cells.length;
  });
}
