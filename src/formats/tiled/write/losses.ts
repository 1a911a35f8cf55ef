import { DEFAULTS } from '../../../battle/internal.ts';
import { hasHandles } from '../../../level/handles.ts';
import type { Level, Waypoint } from '../../../level/schema.ts';
import { NO_TILE, tileIndexes } from '../../../level/tiles.ts';
import { deadLinksWarning } from '../../deadLinks.ts';
import { warning, type Message } from '../../message.ts';
import { isBookkeeping, isReserved, MARKER_NOTE } from '../../notes.ts';
import { tiledTileSize } from './map.ts';

/** Says what of this level does not come back when its Tiled map is imported. */
export function lossesOf(level: Level): Message[] {
  const { paths, grid, towers, markers = [] } = level;
  const waypoints = paths.flatMap((path) => path.waypoints);
  const isLoopOnly = ({ waypoints: own }: Level['paths'][number]): boolean =>
    own.every(({ links }, i) => links.every(({ to }) => i === own.length - 1 && to === own[0]!.id));
  const leftOut = present({
    enemies: level.enemies.length > 0,
    waves: level.waves.length > 0,
    'tower types': level.towerTypes.length > 0,
    plans: (level.plans?.length ?? 0) > 0,
    'the background image': level.background !== undefined,
    'movement settings': level.movement !== 'exact' || level.tickRate !== 60 || level.seed !== 0,
    'lives and gold': level.lives !== 20 || level.gold !== 0,
    'the refund': (level.refund ?? DEFAULTS.refund) !== DEFAULTS.refund,
    'the options of the routes export': level.routesExport !== undefined,
    weights: waypoints.some(isWeighted),
    'random splits': waypoints.some(({ split }) => split === 'random'),
    "the order of a waypoint's links": waypoints.some(({ links }) => links.length > 1),
    'repeated links': waypoints.some(({ links }) => new Set(links.map(({ to }) => to)).size < links.length),
    waits: waypoints.some(({ wait }) => wait > 0),
    'speed factors': waypoints.some(({ speedFactor }) => speedFactor !== 1),
    teleports: waypoints.some(({ teleport }) => teleport),
    "waypoints' properties": waypoints.some(({ properties = {} }) => Object.keys(properties).length > 0),
    'empty paths': paths.some((path) => path.waypoints.length === 0),
    'properties with a name that the export uses itself':
      [level, ...paths, ...towers, ...markers].some(({ properties = {} }) =>
        Object.keys(properties).some((name) => isReserved(name) && !isBookkeeping(name)),
      ) || markers.some(({ properties = {} }) => MARKER_NOTE in properties),
    ...tileLosses(level),
  });
  const texts = present({
    [`Left out, as a Tiled map has no place for them: ${leftOut.join(', ')}.`]: leftOut.length > 0,
    'Tiled has no forks or merges. Branches are drawn as lines that touch, and an import joins them again.':
      !paths.every(isLoopOnly),
    'Tiled has no curves. Smooth paths are written as straight lines through their waypoints.': paths.some(
      ({ smooth }) => smooth,
    ),
    'Rounded corners and curve handles are written as properties, which only an import turns into curves again.':
      paths.some(({ cornerRadius }) => cornerRadius) || waypoints.some(hasHandles),
    'Towers are written as points, which an import leaves out.': towers.length > 0,
    [`Tiled needs a whole tile size, so ${grid.tileSize} is written as ${tiledTileSize(level)}.`]:
      tiledTileSize(level) !== grid.tileSize,
  });
  return [...texts, deadLinksWarning(level)].filter((text) => text !== undefined).map(warning);
}

function isWeighted({ weight, links }: Waypoint): boolean {
  return weight !== 1 || links.some((link) => link.weight !== 1);
}

function tileLosses(level: Level): Record<string, boolean> {
  const { types = [], rows = [] } = level.tiles ?? {};
  const symbols = new Set(types.map(({ symbol }) => symbol));
  const isDropped = (symbol: string, x: number, y: number): boolean =>
    symbol !== NO_TILE && (x >= level.grid.width || y >= level.grid.height || !symbols.has(symbol));
  return {
    'tile types, while no cell has a tile': types.length > 0 && tileIndexes(level).every((index) => index < 0),
    'tile types that repeat a symbol': symbols.size < types.length,
    'tiles off the grid or of no type': rows.some((row, y) =>
      Array.from(row).some((symbol, x) => isDropped(symbol, x, y)),
    ),
  };
}

function present(cases: Record<string, boolean>): string[] {
  return Object.keys(cases).filter((text) => cases[text]);
}
