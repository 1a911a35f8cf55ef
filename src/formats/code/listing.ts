import { legPoints, type Node } from '../../core/internal.ts';
import { distinctNames } from '../../level/distinctNames.ts';
import type { Point } from '../../level/geometry.ts';
import { cellsUnder } from '../../level/network.ts';
import type { Level, RoutesExport } from '../../level/schema.ts';
import { tileIndexes } from '../../level/tiles.ts';
import { inRows } from '../collections.ts';
import type { FlatRoute } from '../geometry/routes.ts';
import { tidyProduct } from '../geometry/space.ts';
import { fileStem } from '../import/fileNames.ts';
import { spaceOf } from '../routes/space.ts';
import { routeComment, headingComment, TELEPORT_NOTE, tileComment } from './comments.ts';

/** What a code export says, in no language yet. A comment is whole, with its slashes. */
export interface Listing {
  heading: string[];
  /** The file's name or else the level's, as what follows `Level` in an identifier. */
  title: string;
  tileSize: number;
  /** Whether the points are still to be multiplied by the tile size. */
  inPixels: boolean;
  mapComments: string[];
  rows: number[][];
  routes: { comment: string; variable: string; points: ListedPoint[] }[];
}

interface ListedPoint extends Point {
  /** For the end of its line, or empty. */
  comment: string;
}

const DECIMALS = { waypoint: 12, sample: 6 };
const LONGEST_TITLE = 60;
/** Letters that even an old compiler takes in a name: Latin, Greek, Cyrillic, kana, Han and Hangul. */
const WORD = /[\dA-Za-zÀ-ÖØ-öø-žΑ-ΡΣ-Ωά-ώЀ-џぁ-ゔァ-ヺー一-龥가-힣]+/g;

/** "Two ways round" gives `TwoWaysRound`, and "1-12" gives `1_12`. */
function titleOf(name: string): string {
  const words = name.slice(0, LONGEST_TITLE).normalize('NFC').match(WORD) ?? [];
  return words
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(' ')
    .replace(/(?<=\d) (?=\d)/g, '_')
    .replaceAll(' ', '');
}

export function listingOf(level: Level, routes: FlatRoute[], routesExport: RoutesExport, fileName?: string): Listing {
  const { name, grid } = level;
  const { place } = spaceOf({ grid: { ...grid, tileSize: 1 }, routesExport });
  const listed = (point: Point, decimals: number, comment = ''): ListedPoint => {
    const { x, y } = place(point);
    return { x: tidyProduct(x, 1, decimals), y: tidyProduct(y, 1, decimals), comment };
  };
  const waypoint = (node: Node, at: Point): ListedPoint => listed(at, DECIMALS.waypoint, commentOn(node));
  const distinct = distinctNames((variable, copy) => `${variable}_${copy}`);
  const rows = rowsOf(level, routes);
  const titles = [fileStem(fileName), name].map((each) => titleOf(each).replace(/^Level(?!\p{Ll})/u, ''));
  return {
    heading: headingComment({ name, grid, routesExport }),
    title: titles.find(Boolean) ?? 'Untitled',
    tileSize: grid.tileSize,
    inPixels: routesExport.units === 'pixels',
    mapComments: [
      `// The map, from its ${routesExport.yAxis === 'up' ? 'bottom' : 'top'} row.`,
      ...legendOf(level, rows),
    ],
    rows: routesExport.yAxis === 'up' ? rows.toReversed() : rows,
    routes: routes.map((route) => {
      const points = [waypoint(route.start, legPoints(route.legs[0]!)[0]!)];
      let loopTo: number | undefined;
      route.legs.forEach((leg, index) => {
        if (index === route.loopLeg) loopTo = points.length - 1;
        const line = legPoints(leg);
        for (const sample of line.slice(1, -1)) points.push(listed(sample, DECIMALS.sample));
        points.push(waypoint(leg.to, line.at(-1)!));
      });
      const variable = distinct(`waypoints${routes.length > 1 ? titleOf(route.name) : ''}`);
      return { comment: routeComment({ name: route.name, loopTo }), variable, points };
    }),
  };
}

function commentOn({ wait, speedFactor, teleport, out }: Node): string {
  const notes = [
    wait > 0 && `waits ${wait} s`,
    speedFactor !== 1 && `leaves at ${speedFactor} times its speed`,
    teleport && out.length > 0 && TELEPORT_NOTE,
  ].filter(Boolean);
  return notes.length > 0 ? ` // ${notes.join(', ')}` : '';
}

/** Each cell's tile type or, in a level with no tiles, whether a route crosses it. */
function rowsOf(level: Level, routes: FlatRoute[]): number[][] {
  const { width, height } = level.grid;
  const cells = level.tiles ? tileIndexes(level) : new Int32Array(width * height);
  if (!level.tiles)
    for (const leg of new Set(routes.flatMap(({ legs }) => legs)))
      for (const { x, y } of cellsUnder(level, leg)) cells[y * width + x] = 1;
  return inRows(cells, width);
}

function legendOf({ tiles }: Level, rows: number[][]): string[] {
  if (!tiles) return ['// 1 is a cell that a route crosses, and 0 any other.'];
  const types = tiles.types.map(tileComment);
  return rows.some((row) => row.includes(-1)) ? ['// -1 is a cell with no tile.', ...types] : types;
}
