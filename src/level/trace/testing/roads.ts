import { newLevel } from '../../create.ts';
import type { Point } from '../../geometry.ts';
import type { Level } from '../../schema.ts';
import { traceRoad, type Trace } from '../index.ts';

export function blankLevel(width: number, height: number): Level {
  return { ...newLevel(), grid: { width, height, tileSize: 32 } };
}

/** Traces a drawing in which a dot is grass, S a start, E an exit and anything else road. */
export function traceRows(rows: string[]): Trace {
  const marks = (symbol: string): Point[] =>
    rows.flatMap((row, y) => row.split('').flatMap((cell, x) => (cell === symbol ? [{ x, y }] : [])));
  return traceRoad(blankLevel(rows[0]!.length, rows.length), {
    isRoad: (x, y) => rows[y]![x] !== '.',
    starts: marks('S'),
    exits: marks('E'),
  });
}

/** A line a path, with `>` before where a waypoint links to. */
export function outline({ paths }: Level): string[] {
  const places = new Map(paths.flatMap((path) => path.waypoints).map(({ id, x, y }) => [id, `${x},${y}`]));
  return paths.map((path) =>
    path.waypoints
      .map(({ id, links }) => [id, ...links.map(({ to }) => to)].map((to) => places.get(to)).join('>'))
      .join(' '),
  );
}
