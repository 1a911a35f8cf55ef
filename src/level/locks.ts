import { sameData } from './sameData.ts';
import type { Level, Path } from './schema.ts';

/** A locked path that an edit would delete, or make enemies walk differently. Its name and look are free. */
export function lockBrokenBy(before: Level, after: Level): Path | undefined {
  const locked = before.paths === after.paths ? [] : before.paths.filter((path) => path.locked);
  if (locked.length === 0) return undefined;
  // By its first waypoint, as its own id may be what changed.
  const now = new Map(after.paths.map((path) => [path.waypoints[0]?.id, path]));
  return locked.find(({ waypoints, smooth, cornerRadius }) => {
    const path = now.get(waypoints[0]?.id);
    return path?.smooth !== smooth || path.cornerRadius !== cornerRadius || !sameData(path.waypoints, waypoints);
  });
}
