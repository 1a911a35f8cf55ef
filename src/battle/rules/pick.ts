import { EPSILON, type Point } from '../../core/internal.ts';
import { distanceBetween, isWithin } from '../distance.ts';
import type { TowerType } from '../unitTypes.ts';
import type { Enemy } from '../state.ts';

/** Below zero if a tower at a point would rather hit `a` than `b`. */
type Order = (a: Enemy, b: Enemy, tower: Point) => number;

function gap(a: number, b: number): number {
  return Math.abs(a - b) > EPSILON ? a - b : 0;
}

/** A tie goes to the one that spawned first, and then to the one first in the file. */
function byWayLeft(a: Enemy, b: Enemy): number {
  return (
    gap(a.distanceToExit, b.distanceToExit) ||
    gap(a.bornAt, b.bornAt) ||
    a.group - b.group ||
    a.index - b.index ||
    a.id - b.id
  );
}

export function byNearness(a: Enemy, b: Enemy, to: Point): number {
  return gap(distanceBetween(a, to), distanceBetween(b, to)) || byWayLeft(a, b);
}

const ORDERS = new Map<string, Order>([
  ['last', (a, b) => gap(b.distanceToExit, a.distanceToExit) || byWayLeft(a, b)],
  ['strongest', (a, b) => gap(b.health, a.health) || byWayLeft(a, b)],
  ['weakest', (a, b) => gap(a.health, b.health) || byWayLeft(a, b)],
  ['nearest', byNearness],
]);

function isInRange(tower: Point, { range, minRange }: TowerType, enemy: Enemy): boolean {
  enemy.locate(enemy.index);
  return isWithin(enemy, tower, range) && (minRange === 0 || distanceBetween(enemy, tower) >= minRange - EPSILON);
}

/** All of `near` who are in a tower's range, in the order that it would pick them. */
export function targetsInOrder(tower: Point, type: TowerType, near: readonly Enemy[]): Enemy[] {
  const order = ORDERS.get(type.targeting) ?? byWayLeft;
  return near.filter((enemy) => isInRange(tower, type, enemy)).sort((a, b) => order(a, b, tower));
}

/** A tower's targets among `near`. */
export function pick(tower: Point, type: TowerType, near: readonly Enemy[]): Enemy[] {
  const order = ORDERS.get(type.targeting) ?? byWayLeft;
  if (type.maxTargets > 1 || order === byNearness) return targetsInOrder(tower, type, near).slice(0, type.maxTargets);
  // Only one who would beat the best so far needs placing on the map.
  let best: Enemy | undefined;
  for (const enemy of near) if ((!best || order(enemy, best, tower) < 0) && isInRange(tower, type, enemy)) best = enemy;
  return best ? [best] : [];
}
