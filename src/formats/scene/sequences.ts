import { vec3 } from 'gl-matrix';
import { commonest } from '../collections.ts';
import { ifAny } from '../import/survey.ts';
import { isTowerPlace, saysEnd, saysStart, saysStep } from '../import/vocabulary.ts';
import { listing, quote } from '../message.ts';
import { EVIDENCE, type Knot, type Line } from './lines.ts';
import { reachOf, type SceneObject } from './objects.ts';
import {
  namesOtherThing,
  namesRoute,
  namesWholeRoutes,
  saysOtherMover,
  saysRoutes,
  saysTile,
  saysWaypoint,
  stemOf,
} from './words.ts';

/** A line through objects of the scene. */
export interface Sequence extends Line {
  members: SceneObject[];
}

export const isSequence = (line: Line): line is Sequence => 'members' in line;
export const membersOf = (line: Line): SceneObject[] => (isSequence(line) ? line.members : []);
export const knotOf = ({ at, script }: SceneObject): Knot => ({
  at,
  ...ifAny(Object.fromEntries(script?.values ?? [])),
});

/** In world units. */
const LARGEST_MODEL = 3;

const most = (objects: SceneObject[], test: (object: SceneObject) => boolean): boolean =>
  objects.filter(test).length * 2 > objects.length;
const isPoint = ({ role }: SceneObject): boolean => role === 'point';
/** A model's bones are empty too, but have children. */
const isBare = (object: SceneObject): boolean => isPoint(object) && object.children.length === 0;
const isStep = ({ name }: SceneObject): boolean => saysStep(name) || saysStart(name) || saysEnd(name);

/** The children of each object that may be waypoints, in sibling order. */
export function sequencesIn(root: SceneObject): Sequence[] {
  const sequences: Sequence[] = [];
  const waiting: [parent: SceneObject, owner: string][] = [[root, '']];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [parent, owner] = next;
    const sequence = sequenceUnder(parent, owner);
    if (sequence) sequences.push(sequence);
    // What hangs on a waypoint is its flag, and no path of its own.
    const waypoints = new Set(sequence && sequence.evidence > EVIDENCE.none ? sequence.members : []);
    for (const child of parent.children.toReversed()) if (!waypoints.has(child)) waiting.push([child, parent.name]);
  }
  return sequences;
}

function sequenceUnder(parent: SceneObject, owner: string): Sequence | undefined {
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
