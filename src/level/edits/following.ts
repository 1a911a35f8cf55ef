import { samePlace, tidySum, translate, type Point } from '../geometry.ts';
import { mapItems } from '../items.ts';
import { mapShared } from '../kinds/lists.ts';
import { isSlot } from '../markers.ts';
import { placeOf, readPlan, slotAt } from '../planTowers.ts';
import type { Level, Marker, Plan, Step } from '../schema.ts';

// Towers stand on slots, and steps name towers, by place alone. These keep them together when one moves.

type Follow = (place: Point) => Point | undefined;

/** Moves the steps of a plan that have a place. `to` gives nothing for one that stays. */
export function moveSteps(plan: Plan, to: (place: Point, index: number) => Point | undefined): Plan {
  const steps = mapShared(plan.steps, (step, index): Step => {
    const place = placeOf(step);
    const moved = place && to(place, index);
    return moved && !samePlace(moved, place) ? { ...step, ...moved } : step;
  });
  return steps === plan.steps ? plan : { ...plan, steps };
}

/** The new state of each item that an edit changed, by its old one. */
export function changes<Item extends { id: string }>(
  before: readonly Item[] = [],
  after: readonly Item[] = [],
): Map<Item, Item> {
  const was = new Map(before === after ? [] : before.map((item) => [item.id, item]));
  const changed = new Map<Item, Item>();
  for (const now of was.size > 0 ? after : []) {
    const old = was.get(now.id);
    if (old && old !== now) changed.set(old, now);
  }
  return changed;
}

function carried(place: Point, from: Point, to: Point): Point {
  if (samePlace(from, to)) return place;
  if (samePlace(place, from)) return { x: to.x, y: to.y };
  return translate(place, { x: tidySum(to.x, -from.x), y: tidySum(to.y, -from.y) });
}

function followingSlots(before: Level, edited: Level, markers: ReadonlyMap<Marker, Marker>): Follow {
  return (place) => {
    const slot = markers.size > 0 ? slotAt(before, place) : undefined;
    if (!slot) return undefined;
    const now = markers.get(slot) ?? slot;
    const { x, y } = carried(place, slot, now);
    // Off its middle, a place is lost to a slot that shrinks or turns, and to any other that comes nearer.
    const isKept = samePlace({ x, y }, now) || !isSlot(now) || slotAt(edited, { x, y })?.id === now.id;
    return isKept ? { x, y } : { x: now.x, y: now.y };
  };
}

/**
 * Completes an edit: towers go with the slots that it moved, and steps with those towers and slots. Where the edit
 * changed the towers or the plans itself, as resizing the map does, they are left as it made them.
 */
export function withFollowers(before: Level, edited: Level): Level {
  const hasPlans = edited.plans !== undefined && edited.plans === before.plans;
  const hasTowers = edited.towers.length > 0 && edited.towers === before.towers;
  if (!hasPlans && !hasTowers) return edited;
  const markers = changes(before.markers, edited.markers);
  const onSlot = followingSlots(before, edited, markers);
  const after =
    hasTowers && markers.size > 0
      ? mapItems(edited, 'tower', (tower) => {
          const place = onSlot(tower);
          return place && !samePlace(place, tower) ? { ...tower, ...place } : tower;
        })
      : edited;
  const towers = changes(before.towers, after.towers);
  if (!hasPlans || towers.size + markers.size === 0) return after;
  return mapItems(after, 'plan', (plan) => {
    const { towerOf } = readPlan(before, plan);
    return moveSteps(plan, (place, index) => {
      const starting = towerOf[index]?.starting;
      const now = starting && towers.get(starting);
      if (!now || markers.size > 0) return onSlot(place);
      // From the tower's own place, since one that is off its middle may be in another cell or slot after the move.
      return samePlace(starting, now) ? undefined : { x: now.x, y: now.y };
    });
  });
}
