import type { Point } from '../../level/geometry.ts';
import type { Level, RoutesExport } from '../../level/schema.ts';

export const DEFAULT_ROUTES_EXPORT: RoutesExport = { units: 'cells', origin: 'centre', yAxis: 'down' };

/** The coordinates of an export. */
export interface Space {
  options: RoutesExport;
  /** Units in a cell. */
  scale: number;
  place: (point: Point) => Point;
}

export function spaceOf({ grid, routesExport: options = DEFAULT_ROUTES_EXPORT }: Level): Space {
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
  };
}
