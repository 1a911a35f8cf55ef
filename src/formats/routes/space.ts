import type { Point } from '../../level/geometry.ts';
import type { Level, RoutesExport } from '../../level/schema.ts';
import type { Format } from '../format.ts';

export const DEFAULT_ROUTES_EXPORT: RoutesExport = { units: 'cells', origin: 'centre', yAxis: 'down' };

/** The coordinates of an export. */
export interface Space {
  options: RoutesExport;
  /** Units in a cell. */
  scale: number;
  place: (point: Point) => Point;
  /** Undoes `place`. */
  toCells: (point: Point) => Point;
}

export function spaceOf({
  grid,
  routesExport: options = DEFAULT_ROUTES_EXPORT,
}: Pick<Level, 'grid' | 'routesExport'>): Space {
  const pixels = options.units === 'pixels';
  const scale = pixels ? grid.tileSize : 1;
  // A cell's index names its centre and its corner alike, so the origin only matters in pixels.
  const shift = pixels && options.origin === 'centre' ? 0.5 : 0;
  const mirror = pixels ? grid.height : grid.height - 1;
  return {
    options,
    scale,
    place: ({ x, y }) => ({
      x: (x + shift) * scale,
      y: (options.yAxis === 'up' ? mirror - (y + shift) : y + shift) * scale,
    }),
    toCells: ({ x, y }) => ({
      x: x / scale - shift,
      y: (options.yAxis === 'up' ? mirror - y / scale : y / scale) - shift,
    }),
  };
}

/** The level to export in this format: each coordinate option is as asked, or else the level's, or else the format's. */
export function withCoordinates(level: Level, { coordinates }: Format, asked: Partial<RoutesExport>): Level {
  if (!coordinates) return level;
  const own = level.routesExport ?? coordinates;
  const { units = own.units, origin = own.origin, yAxis = own.yAxis } = asked;
  return { ...level, routesExport: { units, origin, yAxis } };
}
