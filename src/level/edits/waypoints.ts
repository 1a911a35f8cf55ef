import { legPieces, type Leg } from '../../core/internal.ts';
import { cutCubic } from '../cubics.ts';
import { cubicOf } from '../handles.ts';
import { networkOf } from '../network.ts';
import { addPath, newPath } from '../kinds/path.ts';
import { newWaypoint } from '../create.ts';
import { nearestOnSegment, samePlace, type Point } from '../geometry.ts';
import { newIds } from '../items.ts';
import { placeOf } from '../kinds/waypoint.ts';
import type { Level, Waypoint } from '../schema.ts';
import { setHandles } from './curves.ts';
import { patchItems } from './items.ts';

/** A level with a new waypoint in it. */
export interface Added {
  level: Level;
  id: string;
}

/** A leg: the way out of waypoint `from` by its link of that index, or by its list when `link` is -1. */
export interface LegRef {
  from: string;
  link: number;
}

function insertAt(level: Level, pathId: string, order: number, waypoint: Waypoint): Level {
  return patchItems(level, 'path', [pathId], (path) => ({ waypoints: path.waypoints.toSpliced(order, 0, waypoint) }));
}

export function startPath(level: Level, at: Point): Added {
  const id = newIds(level, 'waypoint')();
  return { id, level: addPath(level, newPath(level, [newWaypoint(id, at)])) };
}

export function extendPath(level: Level, pathId: string, at: Point, end: 'first' | 'last'): Added {
  const id = newIds(level, 'waypoint')();
  return { id, level: insertAt(level, pathId, end === 'first' ? 0 : Infinity, newWaypoint(id, at)) };
}

/** The nearest place to `near`, a point of a leg, where a new waypoint leaves the arcs of rounded corners as they are. */
export function clearOfArcs(leg: Leg, near: Point): Point {
  const pieces = legPieces(leg);
  if (samePlace(pieces[0]![0], leg.from) && samePlace(pieces.at(-1)!.at(-1)!, leg.to)) return near;
  const [from, to] = pieces.find((piece) => piece.length === 2) ?? [leg.from, leg.to];
  return nearestOnSegment(near, from, to);
}

/** Puts a waypoint on a leg. Both halves keep the leg's speed and the shape that handles gave it, so timing does not change. */
export function insertOnLeg(level: Level, ref: LegRef, at: Point): Added {
  const leg = networkOf(level)
    .nodeById.get(ref.from)!
    .out.find(({ link }) => link === ref.link);
  const cubic = leg && cubicOf(leg);
  if (!cubic) return insertWaypoint(level, ref, at, false);
  const cut = cutCubic(cubic, at);
  let shortened = level;
  if (cut.out) shortened = setHandles(shortened, [leg.from.id], { out: cut.out });
  if (cut.in) shortened = setHandles(shortened, [leg.to.id], { in: cut.in });
  const added = insertWaypoint(shortened, ref, cut.middle, true);
  return { ...added, level: setHandles(added.level, [added.id], cut.middle) };
}

/** A link from a path's end lengthens that path if it is the only one, or if the waypoint `staysOnPath`. */
export function insertWaypoint(level: Level, leg: LegRef, at: Point, staysOnPath: boolean): Added {
  const { path, order, waypoint: from } = placeOf(level, leg.from)!;
  const id = newIds(level, 'waypoint')();
  const waypoint = { ...newWaypoint(id, at), speedFactor: from.speedFactor, teleport: from.teleport };
  const link = from.links[leg.link];
  if (!link) return { id, level: insertAt(level, path.id, order + 1, waypoint) };

  const onward = { ...waypoint, links: [{ to: link.to, weight: 1 }] };
  if (order === path.waypoints.length - 1 && (from.links.length === 1 || staysOnPath)) {
    const links = from.links.toSpliced(leg.link, 1);
    const unlinked = patchItems(level, 'waypoint', [from.id], { links, weight: link.weight });
    return { id, level: insertAt(unlinked, path.id, Infinity, onward) };
  }

  const redirected = patchItems(level, 'waypoint', [from.id], {
    links: from.links.with(leg.link, { ...link, to: id }),
  });
  const target = placeOf(level, link.to)!;
  const spawnsThere = level.waves.some((wave) => wave.groups.some((group) => group.path === target.path.id));
  if (target.order === 0 && !spawnsThere) return { id, level: insertAt(redirected, target.path.id, 0, waypoint) };
  return { id, level: { ...redirected, paths: [...redirected.paths, newPath(level, [onward], 'Branch 1')] } };
}
