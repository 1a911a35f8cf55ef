import { distinctNames } from '../../../level/distinctNames.ts';
import type { Point } from '../../../level/geometry.ts';
import type { FoundLayer, FoundPath, Survey } from '../../import/survey.ts';
import { listing, quote } from '../../message.ts';
import { Refusal } from '../../read/report.ts';
import { followArrows } from './arrows.ts';
import { Board, SIDES } from './Board.ts';
import { marksOf } from './ends.ts';
import type { Legend } from './legend.ts';
import { findRoad, isCredible, type Road } from './road.ts';
import { faultIn, type RawGrid } from './rows.ts';

export interface SurveyedGrid {
  layer: FoundLayer;
  size: { width: number; height: number };
  /** What was guessed about the road. */
  note: string;
  /** How to get paths from it, where the file has no others. Undefined if it has no road. */
  ways?: { paths: FoundPath[]; trace?: Survey['trace']; notes: string[] };
}

const NEARLY_ALL = 0.8;
const NO_ROAD = 'No kind of cell in the grid forms a road, so none was traced.';

/** A grid as a layer of tiles, with its road and the ends of that. */
export function surveyGrid(grid: RawGrid, legend: Legend): SurveyedGrid {
  const fault = faultIn(grid);
  if (fault) throw fault;
  const board = new Board(grid.rows);
  const size = { width: board.width, height: board.height };
  const name = grid.name || 'Grid';

  const arrows = followArrows(board);
  if (arrows) {
    const distinct = distinctNames();
    const origin = 'arrows in a grid';
    const paths = arrows.walks.map((points) => ({
      name: distinct('Road'),
      points,
      closed: false,
      likely: true,
      origin,
    }));
    const note = `Cells marked ${listing(arrows.symbols)} were taken as the road, and its arrows were followed.`;
    return {
      size,
      layer: layerOf(name, board, arrows.symbols.slice(0, 1), arrows.symbols),
      note,
      ways: { paths, notes: [] },
    };
  }

  const road = findRoad(board, legend);
  if (!road) throw new Refusal('The grid holds only S and E. Mark the road with 1 and the rest with 0.', grid.offset);
  if (!isCredible(road)) return { size, layer: layerOf(name, board, [], []), note: NO_ROAD };
  const { start, exit } = road.ends;
  const marks = marksOf(road.ends);
  const symbols = road.symbols.filter((symbol, rank) => rank === 0 || !marks.includes(symbol));
  const cellsOf = (end = ''): Point[] => board.cellsOf(end).map((cell) => board.pointAt(cell));
  const reason = symbols.every((symbol) => legend(symbol) === 'road') ? 'the file says so' : 'they look most like one';
  return {
    size,
    layer: layerOf(name, board, symbols, marks),
    note: `Cells marked ${listing(symbols)} were taken as the road, since ${reason}.`,
    ways: {
      paths: [],
      trace: { starts: cellsOf(start), exits: cellsOf(exit) },
      notes: [...doubtsOf(road), ...crossroadsOf(board, road)],
    },
  };
}

export function isRoad({ layer, size }: SurveyedGrid, { x, y }: Point): boolean {
  const value = x >= 0 && x < size.width ? layer.cells[Math.floor(y) * size.width + Math.floor(x)] : undefined;
  return layer.tiles[(value ?? 0) - 1]?.likelyRoad ?? false;
}

/** Whether nearly all the points that are on the map are on its road. */
export function liesOnRoad(points: Point[], map: SurveyedGrid): boolean {
  const { size } = map;
  const cells = points.filter(({ x, y }) => x >= 0 && y >= 0 && x < size.width && y < size.height);
  return cells.length > 2 && cells.filter((cell) => isRoad(map, cell)).length >= NEARLY_ALL * cells.length;
}

function doubtsOf({ ends, namedEnds, shape, isWeak }: Road): string[] {
  const guesses = (['start', 'exit'] as const).flatMap((end) => {
    const symbol = ends[end];
    return symbol === undefined || symbol === namedEnds[end] ? [] : `${quote(symbol)} marks the ${end}`;
  });
  return [
    guesses.length > 0 && `Guessed that ${guesses.join(' and ')}. If enemies walk the other way, reverse the path.`,
    shape.strandsEnds && 'The road does not join every start to an exit.',
    isWeak && 'The road is a weak guess. Check it: in the editor, you can choose other cells as you import.',
  ].filter((text) => text !== false);
}

/** The tracer cannot know that enemies go straight across, as they do where a road loops over itself. */
function crossroadsOf(board: Board, { symbols, shape }: Road): string[] {
  const isCrossroads = (cell: number): boolean => board.around(cell, symbols).length === SIDES.length;
  const isThin = shape.thickness === 0;
  const cell = isThin ? symbols.flatMap((symbol) => board.cellsOf(symbol)).find(isCrossroads) : undefined;
  if (cell === undefined) return [];
  const { x, y } = board.pointAt(cell);
  return [
    `Enemies may turn at the crossroads at (${x}, ${y}) and skip a loop. Arrows at the corners lead them across.`,
  ];
}

/** A mark or an arrow stands on the road, and gets the road's tile. */
function layerOf(name: string, board: Board, road: string[], marks: string[]): FoundLayer {
  const kinds = board.kinds.filter((kind) => kind === road[0] || !marks.includes(kind)).toSorted();
  const values = new Map(kinds.map((kind, index) => [kind, index + 1]));
  return {
    name,
    cells: Uint32Array.from(board.symbols, (symbol) => values.get(symbol) ?? values.get(road[0]!)!),
    tiles: [...values].map(([kind, value]) => ({
      value,
      name: kind.trim() || '␣',
      likelyRoad: road.includes(kind),
    })),
  };
}
