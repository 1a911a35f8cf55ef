import type { Leg } from '../../core/internal.ts';
import { cubicOf, handleTo, withHandles } from '../handles.ts';
import type { Edited } from '../kinds/definition.ts';
import { networkOf, reachableFrom } from '../network.ts';
import { PATHS, idsOf } from '../kinds/lists.ts';
import { cornersLike, newPath } from '../kinds/path.ts';
import { distance, samePlace } from '../geometry.ts';
import { findItem, itemsOf, mapItems, referencesTo } from '../items.ts';
import { placeOf } from '../kinds/waypoint.ts';
import { sameData } from '../sameData.ts';
import type { Level, Link, Path, Waypoint } from '../schema.ts';
import { counted, figure, nameOf } from '../wording.ts';
import { cornersOfPath, setHandles } from './curves.ts';
import { patchItems } from './items.ts';
import { reversePaths } from './reverse.ts';
import { insertWaypoint } from './waypoints.ts';

/** Makes a waypoint the first of a path of its own. A link keeps the two joined, so enemies walk as before. */
export function splitPath(level: Level, waypointId: string): Level {
  const { path, pathIndex, order } = placeOf(level, waypointId)!;
  const last = path.waypoints[order - 1];
  if (!last) return level;
  const linked = { ...last, weight: 1, links: [{ to: waypointId, weight: last.weight }, ...last.links] };
  const head = { ...path, waypoints: [...path.waypoints.slice(0, order - 1), linked] };
  const tail = { ...newPath(level, path.waypoints.slice(order), nameOf(path)), ...cornersLike(path) };
  const split = { ...level, paths: level.paths.toSpliced(pathIndex, 1, head, tail) };
  const parted = networkOf(level).legs.filter(
    ({ from, to }) => from.path === pathIndex && from.order < order !== to.order < order,
  );
  return parted.filter(cubicOf).reduce(endCurveOnItsPath, split);
}

/** A link between two paths cannot bend, so the curve gets an end of its own, on the waypoint that it led to. */
function endCurveOnItsPath(level: Level, leg: Leg): Level {
  const { from, to } = leg;
  const link = findItem(level, 'waypoint', from.id)!.links.findIndex((each) => each.to === to.id);
  const added = insertWaypoint(level, { from: from.id, link }, to, true);
  return setHandles(added.level, [added.id], { in: to.handleIn ?? handleTo(cubicOf(leg)![2], to) });
}

interface Joining {
  head: Path;
  tail: Path;
  turn: string[];
}

function bridgeOf(head: Path, tail: Path): Link | undefined {
  return head.waypoints.at(-1)!.links.find((link) => link.to === tail.waypoints[0]!.id);
}

/** The order and directions that leave the shortest gap. A link between two ends is no gap, and best if it moves no spawn. */
function bestJoining(level: Level, a: Path, b: Path): Joining {
  const gap = (head: Path, tail: Path): number => {
    if (bridgeOf(head, tail)) return groupsOn(level, tail) > 0 ? -1 : -2;
    return distance(head.waypoints.at(-1)!, tail.waypoints[0]!);
  };
  const joinings = [
    { gap: gap(a, b), head: a, tail: b, turn: [] },
    { gap: gap(b, a), head: b, tail: a, turn: [] },
    { gap: distance(a.waypoints.at(-1)!, b.waypoints.at(-1)!), head: a, tail: b, turn: [b.id] },
    { gap: distance(b.waypoints[0]!, a.waypoints[0]!), head: b, tail: a, turn: [b.id] },
  ];
  return joinings.reduce((best, joining) => (joining.gap < best.gap ? joining : best));
}

function groupsOn(level: Level, path: Path): number {
  return itemsOf(level, 'group').filter((group) => group.path === path.id).length;
}

function leadsInto(from: Waypoint[], into: Waypoint[]): boolean {
  const ids = new Set(idsOf(into));
  return from.some(({ links }) => links.some(({ to }) => ids.has(to)));
}

/** Why two paths cannot become one without sending enemies somewhere else. */
function obstacleTo(level: Level, turned: Level, { head, tail }: Joining): string | undefined {
  const [before, after] = [head, tail].map(({ id }) => findItem(turned, 'path', id)!) as [Path, Path];
  const { nodeById } = networkOf(turned);
  const loops = reachableFrom([nodeById.get(after.waypoints[0]!.id)!]).has(nodeById.get(before.waypoints.at(-1)!.id)!);
  if (bridgeOf(head, tail)) {
    const movesSpawn = groupsOn(level, tail) > 0 && (groupsOn(level, head) > 0 || loops);
    return movesSpawn ? `${nameOf(head)} already merges into ${nameOf(tail)}, which is a spawn of its own.` : undefined;
  }
  for (const [one, other] of [
    [head, tail],
    [tail, head],
  ] as const) {
    if (leadsInto(one.waypoints.slice(-1), other.waypoints))
      return `${nameOf(one)} already merges into ${nameOf(other)}.`;
    if (leadsInto(other.waypoints, one.waypoints.slice(0, 1)))
      return `${nameOf(one)} already branches off ${nameOf(other)}.`;
  }
  if (before.waypoints.at(-1)!.links.length > 0) return `The nearest end of ${nameOf(head)} already leads on.`;
  return loops ? `${nameOf(tail)} already leads to ${nameOf(head)}, so they would make a loop.` : undefined;
}

/** The waypoints where two lists meet. Two ends on one spot become one, if they are unlinked or a curve was split there. */
function seamOf(last: Waypoint, first: Waypoint, bridge: Link | undefined): Waypoint[] {
  const wasOne = last.in && last.links.length === 1 && samePlace(last, first);
  if (bridge && !wasOne) {
    const links = last.links.filter((link) => link !== bridge);
    // The link was straight, whatever handles faced it.
    return [
      withHandles({ ...last, weight: bridge.weight, links }, { out: undefined }),
      withHandles(first, { in: undefined }),
    ];
  }
  if (!samePlace(last, first)) return [last, first];
  return [{ ...withHandles(first, { in: last.in }), wait: last.wait + first.wait, ...mergedProperties(last, first) }];
}

/** Takes out the end that a split gave to the curve which closes a loop, now that its link can bend again. */
function closedAgain(waypoints: Waypoint[], level: Level): Waypoint[] {
  const [before, end] = [waypoints.at(-2), waypoints.at(-1)!];
  const target = end.links.length === 1 && waypoints.find(({ id }) => id === end.links[0]!.to);
  const isSpare = end.in && end.wait === 0 && !end.properties && !referencesTo(level, 'waypoint').includes(end.id);
  if (!before || !target || !isSpare || !samePlace(end, target) || !sameData(end.in, target.in)) return waypoints;
  const links = [...before.links, { to: target.id, weight: before.weight }];
  return [...waypoints.slice(0, -2), { ...before, weight: 1, links }];
}

/** Joins two paths at their nearest ends, into the first of them. Groups on the second move to it. */
export function joinPaths(level: Level, keptId: string, otherId: string): Edited | { refusal: string } {
  const [kept, other] = [findItem(level, 'path', keptId)!, findItem(level, 'path', otherId)!];
  const joining = bestJoining(level, kept, other);
  const { level: turned, effects } =
    joining.turn.length > 0 ? reversePaths(level, joining.turn) : { level, effects: [] };
  const refusal = obstacleTo(level, turned, joining);
  if (refusal) return { refusal: `Not joined: ${refusal}` };

  const [head, tail] = [joining.head, joining.tail].map(({ id }) => findItem(turned, 'path', id)!) as [Path, Path];
  const [last, first] = [head.waypoints.at(-1)!, tail.waypoints[0]!];
  const seam = seamOf(last, first, bridgeOf(head, tail));
  const waypoints = closedAgain([...head.waypoints.slice(0, -1), ...seam, ...tail.waypoints.slice(1)], turned);
  let joined = patchItems(PATHS.remove(turned, new Set([otherId])).level, 'path', [keptId], {
    waypoints,
    ...mergedProperties(other, kept),
  });
  joined = mapItems(joined, 'group', (group) => (group.path === otherId ? { ...group, path: keptId } : group));
  joined = mapItems(joined, 'waypoint', (waypoint) =>
    seam.length === 1 && waypoint.links.some((link) => link.to === last.id)
      ? { ...waypoint, links: waypoint.links.map((link) => (link.to === last.id ? { ...link, to: first.id } : link)) }
      : waypoint,
  );

  const start = waypoints[0]!;
  const moved = [kept, other].reduce(
    (count, path) => count + (samePlace(path.waypoints[0]!, start) ? 0 : groupsOn(level, path)),
    0,
  );
  if (joining.turn.length > 0) effects.unshift(`${nameOf(other)} was reversed to fit.`);
  if (moved > 0)
    effects.push(`${counted(moved, 'group starts', 'groups start')} at (${figure(start.x)}, ${figure(start.y)}) now.`);
  if (cornersText(other) !== cornersText(kept)) effects.push(`All of it is ${cornersText(kept)} now.`);
  return { level: joined, effects };
}

function cornersText(path: Path): string {
  const rounded = `rounded to a radius of ${figure(path.cornerRadius ?? 0)}`;
  return { sharp: 'straight', rounded, smooth: 'smooth' }[cornersOfPath(path)];
}

function mergedProperties(under: Path | Waypoint, over: Path | Waypoint): Pick<Path, 'properties'> {
  return under.properties ? { properties: { ...under.properties, ...over.properties } } : {};
}
