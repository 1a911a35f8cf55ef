import type { Level, Path, Waypoint } from '../../../level/schema.ts';

export interface Line {
  path: Path;
  points: Waypoint[];
  closed: boolean;
  /** The waypoints that `points` has before and after the path's own. */
  fork?: Waypoint;
  merge?: Waypoint;
}

/** Each path with the links that open and end it, and then every link that is part of no such line. */
export function linesOf({ paths, waves }: Level): { lines: Line[]; otherLinks: [Waypoint, Waypoint][] } {
  const waypoints = paths.flatMap((path) => path.waypoints);
  const byId = new Map(waypoints.map((waypoint) => [waypoint.id, waypoint]));
  const undrawn = new Map(waypoints.map((from) => [from, new Set(from.links.flatMap(({ to }) => byId.get(to) ?? []))]));
  const walked = paths.filter((path) => path.waypoints.length > 0);

  const lines = walked.map((path): Line => {
    const first = path.waypoints[0]!;
    const onward = undrawn.get(path.waypoints.at(-1)!)!;
    if (onward.delete(first)) return { path, points: [...path.waypoints], closed: true };
    const [merge] = onward.size === 1 ? onward : [];
    if (merge) onward.delete(merge);
    return { path, points: merge ? [...path.waypoints, merge] : [...path.waypoints], closed: false, merge };
  });

  // A path that enemies spawn on starts where they do, whatever else leads into it.
  const spawnedOn = new Set(waves.flatMap(({ groups }) => groups.map(({ path }) => path)));
  const branches = lines.filter(({ closed, path }) => !closed && !spawnedOn.has(path.id));
  const branchAt = new Map(branches.map((line) => [line.points[0]!, line]));
  for (const path of walked) {
    for (const fork of path.waypoints) {
      for (const target of undrawn.get(fork)!) {
        const branch = branchAt.get(target);
        if (!branch || branch.path === path) continue;
        branch.points.unshift(fork);
        branch.fork = fork;
        branchAt.delete(target);
        undrawn.get(fork)!.delete(target);
      }
    }
  }
  const otherLinks = [...undrawn].flatMap(([from, targets]) =>
    [...targets].map((to): [Waypoint, Waypoint] => [from, to]),
  );
  return { lines, otherLinks };
}
