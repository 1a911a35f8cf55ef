import { itemsOf, mapItems } from '../items.ts';
import { networkOf } from '../network.ts';
import type { Level, Link, Path, Waypoint } from '../schema.ts';
import { patchItems } from './items.ts';

/** Weight, speed and teleport describe the leg that leaves a waypoint, so they move to that leg's other end. */
function reversedList(waypoints: Waypoint[]): Waypoint[] {
  const moved = waypoints.map((waypoint, i) => {
    const { weight, speedFactor, teleport } = waypoints.at(i - 1)!;
    return { ...waypoint, weight, speedFactor, teleport };
  });
  return moved.toReversed();
}

/** These paths and the detours that leave and rejoin them, which would run against the traffic if left as they were. */
function withDetours(level: Level, pathIds: Iterable<string>): Set<string> {
  const turning = new Set(pathIds);
  const idOf = (index: number): string => level.paths[index]!.id;
  const links = networkOf(level).legs.filter((leg) => leg.link >= 0);
  for (let before = -1; before !== turning.size;) {
    before = turning.size;
    const opened = new Set(
      links.filter(({ from, to }) => to.order === 0 && turning.has(idOf(from.path))).map(({ to }) => to.path),
    );
    for (const { from, to } of links) {
      const isLast = from.order === level.paths[from.path]!.waypoints.length - 1;
      if (isLast && opened.has(from.path) && turning.has(idOf(to.path))) turning.add(idOf(from.path));
    }
  }
  return turning;
}

/** Makes enemies walk these paths the other way. Links among them, and at their two ends, turn round too. */
export function reversePaths(level: Level, pathIds: Iterable<string>): Level {
  const turning = withDetours(level, pathIds);
  const paths: Path[] = level.paths.filter((path) => turning.has(path.id));
  const within = new Set(paths.flatMap((path) => path.waypoints.map(({ id }) => id)));
  const firsts = new Set(paths.map((path) => path.waypoints[0]?.id));
  const lasts = new Set(paths.map((path) => path.waypoints.at(-1)?.id));
  const { nodeById } = networkOf(level);
  const turns = (from: string, { to }: Link): boolean =>
    nodeById.has(to) && ((within.has(from) && within.has(to)) || lasts.has(from) || firsts.has(to));

  const gained = new Map<string, Link[]>();
  for (const { id, links } of itemsOf(level, 'waypoint')) {
    for (const link of links)
      if (turns(id, link)) gained.set(link.to, [...(gained.get(link.to) ?? []), { ...link, to: id }]);
  }
  const reversed = patchItems(level, 'path', turning, ({ waypoints }) => ({ waypoints: reversedList(waypoints) }));
  return mapItems(reversed, 'waypoint', (waypoint) => {
    const kept = waypoint.links.filter((link) => !turns(waypoint.id, link));
    if (kept.length === waypoint.links.length && !gained.has(waypoint.id)) return waypoint;
    return { ...waypoint, links: [...kept, ...(gained.get(waypoint.id) ?? [])] };
  });
}
