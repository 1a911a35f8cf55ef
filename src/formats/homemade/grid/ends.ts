import type { Board } from './Board.ts';
import type { Legend } from './legend.ts';

/** The symbols that mark where enemies come and go. */
export interface Ends {
  start?: string | undefined;
  exit?: string | undefined;
}

/** Start, the A of "A to B", in, and the marks that are drawn for a spawn. */
const START_SYMBOLS = ['S', 'A', 'I', '*', '>'];
/** End or entrance, base, castle, home, out, finish, goal and exit. The last is the likeliest. */
const EXIT_SYMBOLS = ['E', 'B', 'C', 'H', 'O', 'F', 'G', 'X'];
/** One such letter beside a road is its exit, wherever it is. */
const SURE_EXIT = /^[BCFGX]$/i;
const PLAIN_SYMBOL = /^(-?\d+|[SE.#])$/i;

const placeIn = (symbols: string[], symbol: string): number => symbols.indexOf(symbol.toUpperCase());

/** Start symbols, then numbers from the lowest, then unknown symbols, then exit symbols. */
function startsFirst(a: string, b: string): number {
  const asStart = (symbol: string): number => placeIn(START_SYMBOLS.toReversed(), symbol);
  const asExit = (symbol: string): number => placeIn(EXIT_SYMBOLS, symbol);
  const number = (symbol: string): number => (/^-?\d+$/.test(symbol) ? Number(symbol) : Number.MAX_VALUE);
  return asStart(b) - asStart(a) || asExit(a) - asExit(b) || number(a) - number(b);
}

export function marksOf({ start, exit }: Ends): string[] {
  return [start, exit].filter((end) => end !== undefined);
}

/** The ends that the file names: by its legend, or else as S and E. */
export function namedEnds(board: Board, legend: Legend): Ends {
  const rare = board.kinds.filter((symbol) => board.isRare(symbol));
  // A grid of digits has no other use for a letter, however often it comes.
  const possible = board.kinds.every((symbol) => PLAIN_SYMBOL.test(symbol)) ? board.kinds : rare;
  const unexplained = (...letters: string[]): string | undefined =>
    letters.find((letter) => possible.includes(letter) && !legend(letter));
  return {
    start: rare.find((symbol) => legend(symbol) === 'start') ?? unexplained('S', 's'),
    exit: rare.find((symbol) => legend(symbol) === 'exit') ?? unexplained('E', 'e'),
  };
}

/** Completes the named ends with the symbols that lie where the road ends. */
export function guessEnds(board: Board, road: readonly string[], named: Ends): Ends {
  if (named.start && named.exit) return named;
  const found = symbolsAtTips(board, road, marksOf(named));
  const first = found[0];
  const last = found.at(-1);
  if (first === undefined) return named;
  if (named.start) return { start: named.start, exit: last };
  const isEntrance = named.exit?.toUpperCase() === 'E' && startsFirst('E', first) < 0;
  if (isEntrance) return { start: named.exit, exit: last };
  if (named.exit) return { start: first, exit: named.exit };
  if (first !== last) return { start: first, exit: last };
  return placeIn(START_SYMBOLS, first) >= 0 ? { start: first } : { exit: first };
}

/** How a cell lies at an end of the road. */
interface Fit {
  symbol: string;
  /** The road's last cell before it. */
  tip: number;
  /** It is sure where it carries the road on. Beside a road at the map's edge, or on a fork, it may be scenery. */
  isSure: boolean;
}

/** The rare symbols that lie only where the road ends, from the likeliest start to the likeliest exit. */
function symbolsAtTips(board: Board, road: readonly string[], named: string[]): string[] {
  const isWalledIn = !road.some((symbol) => board.cellsOf(symbol).some((cell) => board.isOnEdge(cell)));
  const fitOf = (cell: number): Fit | undefined => fitAt(board, road, cell, isWalledIn);
  const fits = board.kinds
    .filter((symbol) => board.isRare(symbol) && !named.includes(symbol) && board.cellsOf(symbol).every(fitOf))
    .toSorted(startsFirst)
    .map((symbol) => fitOf(board.cellsOf(symbol)[0]!)!)
    .filter(({ tip }) => board.around(tip, named).length === 0);
  const oneATip = fits.filter((fit) => fits.find(({ tip }) => tip === fit.tip) === fit);
  const sure = oneATip.filter(({ isSure }) => isSure);
  const unsureMakePair = named.length + sure.length < 2 && named.length + oneATip.length >= 2;
  return (unsureMakePair ? oneATip : sure).map(({ symbol }) => symbol);
}

function fitAt(board: Board, road: readonly string[], cell: number, isWalledIn: boolean): Fit | undefined {
  const symbol = board.symbols[cell]!;
  const beside = board.around(cell, road);
  const tip = beside.find((next) => board.symbols[next] !== symbol);
  if (tip === undefined) return undefined;
  const straightOn = tip + (tip - cell);
  const isLoneExit = SURE_EXIT.test(symbol) && board.cellsOf(symbol).length === 1;
  const runsInwards = board.isOnEdge(cell) && !board.isOnEdge(tip) && road.includes(board.symbols[straightOn]!);
  const spansWideRoad = runsInwards && board.around(cell, [symbol]).length > 0;
  if (isLoneExit || spansWideRoad) return { symbol, tip, isSure: true };
  if (beside.length > 1) return undefined;
  const onward = board.around(tip, road).filter((next) => next !== cell);
  if (onward.length === 1) return { symbol, tip, isSure: !board.isOnEdge(tip) || onward[0] === straightOn };
  const isGateInWall = isWalledIn && board.isOnEdge(cell);
  return isGateInWall ? { symbol, tip, isSure: false } : undefined;
}
