import { samePlace, tidySum, translate, type Point } from '../geometry.ts';
import { itemsOf, mapItems } from '../items.ts';
import { mapShared } from '../kinds/lists.ts';
import { slotFinder } from '../markers.ts';
import type { Level, Step } from '../schema.ts';

/** Moves the place of every step that has one. `to` gives nothing for a place that stays. */
export function moveSteps(level: Level, to: (place: Point) => Point | undefined): Level {
  const moved = (step: Step): Step => {
    const place = step.x !== undefined && step.y !== undefined && to({ x: step.x, y: step.y });
    return place ? { ...step, ...place } : step;
  };
  return mapItems(level, 'plan', (plan) => {
    const steps = mapShared(plan.steps, moved);
    return steps === plan.steps ? plan : { ...plan, steps };
  });
}

/** Makes the towers and steps that were on a slot go with it. `after` is `before` with markers changed, in their order. */
export function followSlots(before: Level, after: Level): Level {
  const [was, now] = [itemsOf(before, 'marker'), itemsOf(after, 'marker')];
  if (was === now || (after.towers.length === 0 && itemsOf(after, 'plan').length === 0)) return after;
  const changed = new Map(was.flatMap((marker, i) => (marker === now[i] ? [] : [[marker, now[i]!] as const])));
  const slotAt = slotFinder(was);
  const followed = (place: Point): Point | undefined => {
    const slot = slotAt(place);
    const moved = slot && changed.get(slot);
    if (!moved || samePlace(slot, moved)) return undefined;
    if (samePlace(place, slot)) return { x: moved.x, y: moved.y };
    return translate(place, { x: tidySum(moved.x, -slot.x), y: tidySum(moved.y, -slot.y) });
  };
  return mapItems(moveSteps(after, followed), 'tower', (tower) => {
    const place = followed(tower);
    return place ? { ...tower, ...place } : tower;
  });
}
