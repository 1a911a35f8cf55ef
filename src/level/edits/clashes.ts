import { pointKey, samePlace, type Point } from '../geometry.ts';
import { placeOf, readPlan, slotAt, slotsOf } from '../planTowers.ts';
import type { Level, Plan } from '../schema.ts';
import { changes } from './following.ts';

// Since only its place says what a step or a tower belongs to, two owners in one place could never be parted again.

/** How many slots have the same middle as an earlier one. */
function hiddenSlots(level: Level): number {
  const slots = slotsOf(level);
  return slots.length - new Set(slots.map(pointKey)).size;
}

function anyMoved(before?: (Point & { id: string })[], after?: (Point & { id: string })[]): boolean {
  return [...changes(before, after)].some(([old, now]) => !samePlace(old, now));
}

/** By step, what tells its tower from the plan's others. */
function ownersOf(level: Level, plan: Plan): (string | number | undefined)[] {
  return readPlan(level, plan).towerOf.map((tower) => tower && (tower.starting?.id ?? tower.steps[0]));
}

function swapsSteps(before: Level, after: Level): boolean {
  return [...(before.plans ?? []).entries()].some(([index, plan]) => {
    const now = ownersOf(after, after.plans?.[index] ?? plan);
    return ownersOf(before, plan).some((owner, step) => owner !== undefined && owner !== now[step]);
  });
}

/** Why the slots and towers cannot stay where an edit, with its followers, has put them. */
export function clashIn(before: Level, after: Level): string | undefined {
  if (before.markers !== after.markers && hiddenSlots(after) > hiddenSlots(before))
    return 'Another slot has this place.';
  const moved = before.plans && (anyMoved(before.markers, after.markers) || anyMoved(before.towers, after.towers));
  return moved && swapsSteps(before, after) ? 'Another tower of a plan has this place.' : undefined;
}

/** How many starting towers and steps are on no slot. */
export function looseCount(level: Level): number {
  const steps = (level.plans ?? []).flatMap((plan) => plan.steps.flatMap((step) => placeOf(step) ?? []));
  return [...level.towers, ...steps].filter((place) => !slotAt(level, place)).length;
}
