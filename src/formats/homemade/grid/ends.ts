import type { Board } from './Board.ts';
import type { Legend } from './legend.ts';

/** The symbols that mark where enemies come and go. */
export interface Ends {
  start?: string | undefined;
  exit?: string | undefined;
}

/** From what most often means a start to what most often means an exit. Digits stand in for any other symbol. */
const START_TO_EXIT = 'SAI*>0123456789EBCHOFGX';
const UNKNOWN = START_TO_EXIT.indexOf('9');
const EXIT_LETTER = /^[BCFGX]$/i;

function rankOf(symbol: string): number {
  const rank = symbol.length === 1 ? START_TO_EXIT.indexOf(symbol.toUpperCase()) : -1;
  return rank >= 0 ? rank : UNKNOWN + (Number(symbol) || 0) / 1e6;
}

/** The ends that the file names: by its legend, or else as S and E. */
export function namedEnds(board: Board, legend: Legend): Ends {
  const rare = [...board.cellsOf.keys()].filter((symbol) => board.isRare(symbol));
  // A grid of digits has no other use for a letter, however often it comes.
  const hasOtherLetters = [...board.cellsOf.keys()].some((symbol) => !/^(-?\d+|[SE.#])$/i.test(symbol));
  const lettered = (letter: string): string | undefined =>
    [letter, letter.toLowerCase()].find(
      (symbol) => !legend(symbol) && (hasOtherLetters ? board.isRare(symbol) : board.cellsOf.has(symbol)),
    );
  return {
    start: rare.find((symbol) => legend(symbol) === 'start') ?? lettered('S'),
    exit: rare.find((symbol) => legend(symbol) === 'exit') ?? lettered('E'),
  };
}

interface Fit {
  symbol: string;
  /** The road's last cell before it. */
  tip: number;
  /** It is sure where it carries the road on. Beside a road at the map's edge, or on a fork, it may be scenery. */
  isSure: boolean;
}

function fitAt(board: Board, road: readonly string[], cell: number, isWalledIn: boolean): Fit | undefined {
  const symbol = board.symbols[cell]!;
  const [tip, another] = board.around(cell, road).filter((next) => board.symbols[next] !== symbol);
  if (tip === undefined) return undefined;
  const isLoneExit = EXIT_LETTER.test(symbol) && board.cellsOf.get(symbol)!.length === 1;
  const runsInwards = board.isOnEdge(cell) && !board.isOnEdge(tip) && road.includes(board.symbols[2 * tip - cell]!);
  const spansRoad = runsInwards && board.around(cell, [symbol]).length > 0;
  if (isLoneExit || spansRoad) return { symbol, tip, isSure: true };
  const before = board.around(tip, road).filter((next) => next !== cell);
  if (another !== undefined) return undefined;
  if (before.length === 1) return { symbol, tip, isSure: !board.isOnEdge(tip) || before[0] === 2 * tip - cell };
  const isGateInWall = isWalledIn && board.isOnEdge(cell);
  return isGateInWall ? { symbol, tip, isSure: false } : undefined;
}

/** The rare symbols that lie only where the road ends, from the likeliest start to the likeliest exit. */
function symbolsAtTips(board: Board, road: readonly string[], named: string[]): string[] {
  const rare = [...board.cellsOf].filter(([symbol]) => board.isRare(symbol) && !named.includes(symbol));
  const isWalledIn = road.every((symbol) => !board.cellsOf.get(symbol)!.some((cell) => board.isOnEdge(cell)));
  const fitOf = (cell: number): Fit | undefined => fitAt(board, road, cell, isWalledIn);
  const fits = rare
    .flatMap(([, cells]) => (cells.every(fitOf) ? fitOf(cells[0]!)! : []))
    .filter(({ tip }) => board.around(tip, named).length === 0)
    .toSorted((a, b) => rankOf(a.symbol) - rankOf(b.symbol));
  const oneATip = fits.filter((fit) => fits.find(({ tip }) => tip === fit.tip) === fit);
  const sure = oneATip.filter(({ isSure }) => isSure);
  // The unsure ones count only where they make up a pair.
  const needsUnsure = named.length + sure.length < 2 && named.length + oneATip.length >= 2;
  return (needsUnsure ? oneATip : sure).map(({ symbol }) => symbol);
}

/** Completes the named ends with the symbols that lie where the road ends. */
export function guessEnds(board: Board, road: readonly string[], named: Ends): Ends {
  if (named.start && named.exit) return named;
  const found = symbolsAtTips(
    board,
    road,
    [named.start ?? named.exit].filter((end) => end !== undefined),
  );
  const [first, last] = [found[0], found.at(-1)];
  if (first === undefined || last === undefined) return named;
  if (named.start) return { ...named, exit: last };
  // With no S, an E beside an X is the entrance.
  if (named.exit && /^e$/i.test(named.exit) && rankOf(first) > rankOf('E')) return { start: named.exit, exit: last };
  if (named.exit) return { ...named, start: first };
  if (first !== last) return { start: first, exit: last };
  return rankOf(first) < rankOf('0') ? { start: first } : { exit: first };
}
