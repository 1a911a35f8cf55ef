import { vec3 } from 'gl-matrix';
import type { PropertyValue } from '../../level/schema.ts';
import { commonest } from '../collections.ts';
import { ifAny } from '../import/survey.ts';
import { isTowerPlace, saysEnd, saysStart, saysStep } from '../import/vocabulary.ts';
import { listing, quote } from '../message.ts';
import { EVIDENCE, type Knot, type Line } from './lines.ts';
import { spreadOf, type Vector } from './matrix.ts';
import type { Spot } from './surveyOf.ts';
import {
  namesContainer,
  namesOtherThing,
  namesRoute,
  namesWholeRoutes,
  saysOtherMover,
  saysRoutes,
  saysTile,
  saysWaypoint,
  stemOf,
} from './words.ts';

/** The fields that an object's scripts have in the file. */
export interface Script {
  values: [field: string, value: PropertyValue][];
  /** A target is undefined where it is no object of the file. */
  references: [field: string, targets: (SceneObject | undefined)[]][];
  /** The names of the fields that are neither. */
  others: string[];
}

/** A Godot node or a Unity object. */
export interface SceneObject {
  name: string;
  /** In the whole scene. */
  at: Vector;
  /**
   * A `point` shows nothing and a `thing` is seen. What an `instance` is stands in another file. A `widget` is of the
   * user interface. Cameras, lights, tile maps and the like are `other`.
   */
  role: 'point' | 'thing' | 'instance' | 'widget' | 'other';
  /** In sibling order. */
  children: SceneObject[];
  /** Why its children may not be all that it has, or not where they seem. */
  caveat?: string | undefined;
  script?: Script;
}

export interface Run extends Line {
  members: SceneObject[];
}

export const isRun = (line: Line): line is Run => 'members' in line;
export const membersOf = (line: Line): SceneObject[] => (isRun(line) ? line.members : []);
export const knotOf = ({ at, script }: SceneObject): Knot => ({
  at,
  ...ifAny(Object.fromEntries(script?.values ?? [])),
});

/** In world units. */
const LARGEST_MODEL = 3;

const most = (objects: SceneObject[], test: (object: SceneObject) => boolean): boolean =>
  objects.filter(test).length * 2 > objects.length;
const reachOf = (objects: SceneObject[]): number => Math.max(...spreadOf(objects.map(({ at }) => at)));
const isPoint = ({ role }: SceneObject): boolean => role === 'point';
/** A model's bones are empty too, but have children. */
const isBare = (object: SceneObject): boolean => isPoint(object) && object.children.length === 0;
const isStep = ({ name }: SceneObject): boolean => saysStep(name) || saysStart(name) || saysEnd(name);

/** The children of each object that may be waypoints, in sibling order. */
export function runsIn(root: SceneObject): Run[] {
  const runs: Run[] = [];
  const waiting: [parent: SceneObject, owner: string][] = [[root, '']];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [parent, owner] = next;
    const run = runUnder(parent, owner);
    if (run) runs.push(run);
    // What hangs on a waypoint is its flag, and no path of its own.
    const waypoints = new Set(run && run.evidence > EVIDENCE.none ? run.members : []);
    for (const child of parent.children.toReversed()) if (!waypoints.has(child)) waiting.push([child, parent.name]);
  }
  return runs;
}

function runUnder(parent: SceneObject, owner: string): Run | undefined {
  const reach = reachOf(parent.children);
  const holdsRoutes = saysRoutes(parent.name);
  const isGroup = ({ children }: SceneObject): boolean =>
    children.length > 1 &&
    (holdsRoutes || reachOf(children) > reach / 2 || (children.length > 2 && most(children, isPoint)));
  const placed = parent.children.filter((child) => child.role !== 'other' && !isGroup(child));

  const isNamed = namesRoute(parent.name) || (namesRoute(owner) && !namesOtherThing(parent.name));
  const members = isNamed
    ? withoutProps(placed)
    : alike(
        placed.filter(({ name }) => saysStart(name) || !namesOtherThing(name)),
        parent.name !== '',
      );
  if (members.length < 2 || reachOf(members) === 0 || namesWholeRoutes(parent.name, members)) return undefined;

  const evidence = evidenceFor(members, parent.name, isNamed);
  const isPlausible = members.length > 2 && members[0]!.role !== 'widget' && !namesOtherThing(parent.name);
  if (evidence === EVIDENCE.none && !isPlausible) return undefined;
  const taken = new Set(members);
  const strays = placed.filter((child) => !taken.has(child) && (isNamed || isStep(child))).map(({ name }) => name);
  const aside =
    strays.length > 0 && `Not taken as waypoints${parent.name && ` of ${quote(parent.name)}`}: ${listing(strays)}.`;
  return {
    name: parent.name || stemOf(members[1]!.name),
    owner,
    origin: 'children in sibling order',
    knots: members.map(knotOf),
    closed: false,
    evidence,
    caveat: [parent.caveat, aside].filter(Boolean).join(' ') || undefined,
    members,
  };
}

/** An empty point is a waypoint under any name. Among such, a sprite or a mesh of another name is decoration. */
function withoutProps(all: SceneObject[]): SceneObject[] {
  const children = all.filter((child) => isPoint(child) || isStep(child) || !namesOtherThing(child.name));
  const points = children.filter(isPoint);
  if (points.length < 2 || points.length * 2 < children.length) return children;
  const stems = new Set(points.map(({ name }) => stemOf(name)));
  const belongs = (child: SceneObject): boolean =>
    stems.has(stemOf(child.name)) || isStep(child) || saysWaypoint(child.name);
  return children.filter((child) => child.role === 'instance' || belongs(child));
}

/** Under an object whose name says nothing: a group of bare points, the waypoints, or the most of one name. */
function alike(children: SceneObject[], isGroup: boolean): SceneObject[] {
  const usualStem = commonest(children.map(({ name }) => stemOf(name)));
  const hasWaypoints = children.filter(({ name }) => saysWaypoint(name)).length > 1;
  if (isGroup && !hasWaypoints && children.every(isBare)) return children;
  const isAlike = ({ name }: SceneObject): boolean => (hasWaypoints ? saysWaypoint(name) : stemOf(name) === usualStem);
  const [first, last] = [children.findIndex(isAlike), children.findLastIndex(isAlike)];
  const isEnd = ({ name, role }: SceneObject, i: number): boolean =>
    role === children[first]?.role && ((i === first - 1 && saysStart(name)) || (i === last + 1 && saysEnd(name)));
  return children.filter((child, i) => isAlike(child) || isEnd(child, i));
}

function evidenceFor(members: SceneObject[], parent: string, isNamed: boolean): number {
  const areWaypoints = most(members, ({ name }) => saysWaypoint(name));
  if (saysOtherMover(parent) || isTowerPlace(parent)) return EVIDENCE.none;
  if (areWaypoints || saysWaypoint(parent)) return EVIDENCE.meantAsPath;
  if (namesOtherThing(parent)) return EVIDENCE.none;
  const arePoints = most(members, isPoint);
  const areSteps = most(members, isStep);
  const areRoute = most(members, ({ name }) => namesRoute(name));
  const areTiles =
    !arePoints && (saysTile(parent) || most(members, ({ name }) => saysTile(name)) || (areRoute && !areSteps));
  if (areTiles) return (isNamed || areRoute) && adjoin(members) ? EVIDENCE.guess : EVIDENCE.none;
  if (!isNamed) {
    const areBare = members.every(isBare);
    const arePointsByName = most(members, ({ name }) => /point$|^(p|pt)$/.test(stemOf(name)));
    const areCells = members.every(({ name }) => stemOf(name) === '') && adjoin(members);
    const isLong = members.length > 2 && reachOf(members) > LARGEST_MODEL;
    return isLong && (areBare || arePointsByName || areCells) ? EVIDENCE.guess : EVIDENCE.none;
  }
  const areOfOneName = most(members, ({ name }) => stemOf(name) === stemOf(members[1]!.name)) && members.length > 2;
  if (arePoints || areSteps) return EVIDENCE.meantAsPath;
  if (!areOfOneName || members[0]!.role === 'widget') return EVIDENCE.none;
  return most(members, ({ role }) => role === 'instance') ? EVIDENCE.meantAsPath : EVIDENCE.guess;
}

/** Tiles are in walking order only if each lies beside the one before. */
function adjoin(tiles: SceneObject[]): boolean {
  const steps = tiles.slice(1).map(({ at }, i) => vec3.distance(at, tiles[i]!.at));
  const shortest = steps.reduce((least, step) => Math.min(least, step));
  return tiles.length > 2 && steps.every((step) => step < 1.5 * shortest);
}

/** The objects whose names, or whose parents' names, speak of a place for a tower, a start or a goal. */
export function spotsIn(root: SceneObject): (Spot & { object: SceneObject })[] {
  const spots: (Spot & { object: SceneObject })[] = [];
  const parents = [root];
  for (const parent of parents) {
    for (const object of parent.children) {
      const { name, at, role, children } = object;
      // An empty spawner that was never moved only runs a script.
      const isPlaceless = namesContainer(name) || (/spawner/i.test(name) && vec3.equals(at, parent.at));
      const isGroup = role === 'point' && (isPlaceless || (children.length > 1 && reachOf(children) > 0));
      const isPlace = isTowerPlace(name) || (parent !== root && isTowerPlace(parent.name));
      const isSpot = role !== 'other' && role !== 'widget' && !isGroup && (isPlace || saysStart(name) || saysEnd(name));
      if (isSpot) spots.push({ name, group: isPlace ? parent.name : stemOf(name), at, object });
      else parents.push(object);
    }
  }
  return spots;
}
