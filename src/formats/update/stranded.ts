import { cellAt, samePlace, type Point } from '../../level/geometry.ts';
import { placeOf, slotAt, slotsOf } from '../../level/planTowers.ts';
import { roadOf } from '../../level/problems/checks/onRoad.ts';
import type { Level } from '../../level/schema.ts';
import { onMap, tileAt } from '../../level/tiles.ts';
import { counted, nameOf } from '../../level/wording.ts';
import { inWords, placeText, type Account } from './account.ts';

const NO_SLOT = 'is on no slot';

/** What is wrong with a tower's place, the worst first. */
function faultsAt(level: Level, place: Point): string[] {
  const slot = slotAt(level, place);
  return [
    !onMap(level, cellAt(place)) && 'is now off the map',
    roadOf(level).isOnRoad(place) && 'is now on the road',
    !slot && tileAt(level, cellAt(place))?.buildable === false && 'is now on a tile that cannot be built on',
    !slot && slotsOf(level).length > 0 && NO_SLOT,
  ].filter((fault) => fault !== false);
}

/** Towers and steps in the same order before and after an update. Of a plan, only the steps that build. */
function placesIn(level: Level): { title: string; place: Point }[] {
  const names = new Map(level.towerTypes.map((type) => [type.id, nameOf(type)]));
  return [
    ...level.towers.map((place) => ({ title: `The ${names.get(place.type) ?? place.type} tower`, place })),
    ...(level.plans ?? []).flatMap((plan) =>
      plan.steps.flatMap((step, i) => {
        const place = step.do === 'build' ? placeOf(step) : undefined;
        return place ? { title: `Step ${i + 1} of ${nameOf(plan)}`, place } : [];
      }),
    ),
  ];
}

/** Tells of the towers and steps that went along with their slots, and of those that have lost their place. */
export function tellOfTowers(before: Level, shifted: Level, after: Level, account: Account): void {
  const [were, unmoved, are] = [placesIn(before), placesIn(shifted), placesIn(after)];
  const followers = are.map(({ place }, i) => !samePlace(place, unmoved[i]!.place));
  const count = (some: boolean[], noun: string): string[] =>
    some.includes(true) ? [counted(some.filter(Boolean).length, noun)] : [];
  const towers = after.towers.length;
  const moved = [...count(followers.slice(0, towers), 'tower'), ...count(followers.slice(towers), 'planned tower')];
  if (moved.length > 0) account.changes.push(`Moves ${inWords(moved)} along with the slots.`);

  for (const [i, { title, place }] of are.entries()) {
    const old = were[i]!.place;
    const known = faultsAt(before, old);
    const hasLostSlot = slotAt(before, old) && !slotAt(after, place);
    const fault = faultsAt(after, place).find((each) => !known.includes(each) && !(hasLostSlot && each === NO_SLOT));
    const faults = [...(hasLostSlot ? ['has lost its slot'] : []), ...(fault ? [fault] : [])];
    if (faults.length > 0) account.losses.push(`${title} at ${placeText(place)} ${inWords(faults)}.`);
  }
  const slots = new Map(slotsOf(before).map((slot) => [slot.id, slot]));
  const blocked = slotsOf(after).filter((slot) => {
    const old = slots.get(slot.id);
    return old && roadOf(after).isOnRoad(slot) && !roadOf(before).isOnRoad(old);
  });
  if (blocked.length > 0)
    account.losses.push(
      `The road now crosses ${counted(blocked.length, 'slot')}, at ${inWords(blocked.map(placeText))}.`,
    );
}
