import { patchItems } from '../../edits/items.ts';
import { inside, pointKey } from '../../geometry.ts';
import { isSlot } from '../../markers.ts';
import type { Level, Marker } from '../../schema.ts';
import { figure, nameOf, quote } from '../../wording.ts';
import { defineCheck, type Check } from '../check.ts';
import { deleting, resetting } from '../fixes.ts';
import { atEnemy, atMarker, atTowerType, inLevel, slotTitle } from '../places.ts';

// Values that the schema allows, but that nobody means.

/** The fraction that a number stands for, if it looks like a percentage. */
function fromPercent(value: number): number | undefined {
  return value >= 10 && value <= 100 ? Number(figure(value / 100, 4)) : undefined;
}

/** Each entry that has the key of an earlier one. */
function repeats<Item>(entries: [number, Item][], keyOf: (item: Item) => string): [number, Item][] {
  const seen = new Set<string>();
  return entries.filter(([, item]) => seen.size === seen.add(keyOf(item)).size);
}

function slotEntries({ markers = [] }: Level): [number, Marker][] {
  return [...markers.entries()].filter(([, marker]) => isSlot(marker));
}

export const WRONG_VALUES: Check[] = [
  defineCheck({
    code: 'refund-above-cost',
    severity: 'warning',
    find: ({ refund = 0 }) => (refund > 1 ? [refund] : []),
    describe(written) {
      const refund = fromPercent(written) ?? 1;
      return {
        ...inLevel('refund'),
        text: `The refund is ${figure(written, 4)} times a tower's cost (${figure(written * 100)} %), so selling makes gold.`,
        fix: { label: `Set it to ${refund} (${figure(refund * 100)} %)`, apply: (now) => ({ ...now, refund }) },
      };
    },
  }),
  defineCheck({
    code: 'min-range-past-range',
    severity: 'warning',
    find: ({ towerTypes }) =>
      [...towerTypes.entries()].filter(([, { minRange = 0, range }]) => minRange > 0 && minRange >= range),
    describe: ([index, type], level) => ({
      ...atTowerType(level, index, 'minRange'),
      text: `${nameOf(type)} covers no ground: its minimum range is ${figure(type.minRange!)} and its range ${figure(type.range)}.`,
      fix: resetting('Remove the minimum range', type.id, 'minRange'),
    }),
  }),
  defineCheck({
    code: 'slow-hurries',
    severity: 'warning',
    find: ({ towerTypes }) => [...towerTypes.entries()].filter(([, { slow }]) => slow && slow.factor > 1),
    describe([index, type], level) {
      const slow = type.slow!;
      // Otherwise 2 was meant as twice as slow.
      const factor = fromPercent(slow.factor) ?? Number((1 / slow.factor).toPrecision(2));
      return {
        ...atTowerType(level, index, 'slow', 'factor'),
        text: `The slow of ${nameOf(type)} hurries enemies: it multiplies their speed by ${figure(slow.factor, 4)}.`,
        fix: {
          label: `Set the factor to ${factor}`,
          apply: (now) => patchItems(now, 'towerType', [type.id], { slow: { ...slow, factor } }),
        },
      };
    },
  }),
  defineCheck({
    code: 'repeated-resistance',
    severity: 'warning',
    find: ({ enemies }) =>
      enemies.flatMap((enemy, index) =>
        repeats([...(enemy.resistances ?? []).entries()], ({ type }) => type).map(([order, { type }]) => ({
          enemy,
          index,
          order,
          type,
        })),
      ),
    describe: ({ enemy, index, order, type }, level) => ({
      ...atEnemy(level, index, 'resistances', order),
      text: `${nameOf(enemy)} has more than one resistance to ${quote(type)}, and only the first counts.`,
      fix: {
        label: 'Keep only the first',
        apply: (now) =>
          patchItems(now, 'enemy', [enemy.id], ({ resistances = [] }) => {
            const first = resistances.findIndex((each) => each.type === type);
            return { resistances: resistances.filter((each, i) => each.type !== type || i === first) };
          }),
      },
    }),
  }),
  defineCheck({
    code: 'slot-off-map',
    severity: 'warning',
    find(level) {
      const map = { left: -0.5, top: -0.5, right: level.grid.width - 0.5, bottom: level.grid.height - 0.5 };
      return slotEntries(level).filter(([, slot]) => !inside(map, slot));
    },
    describe: ([index, slot], level) => ({
      ...atMarker(level, index),
      text: `${slotTitle(slot)} lies off the map, at ${figure(slot.x)}, ${figure(slot.y)}.`,
      fix: deleting('Delete it', 'marker', slot.id),
    }),
  }),
  defineCheck({
    code: 'repeated-slot',
    severity: 'warning',
    find: (level) => repeats(slotEntries(level), pointKey),
    describe: ([index, slot], level) => ({
      ...atMarker(level, index),
      text: `${slotTitle(slot)} has the same middle as another, at ${figure(slot.x)}, ${figure(slot.y)}, so the two hold only one tower.`,
      fix: deleting('Delete it', 'marker', slot.id),
    }),
  }),
];
