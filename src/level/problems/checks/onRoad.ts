import { setUp } from '../../../battle/internal.ts';
import { derived } from '../../derived.ts';
import { patchItems } from '../../edits/items.ts';
import { withFollowers } from '../../edits/following.ts';
import { cellAt, distance, pointKey, type Point } from '../../geometry.ts';
import { isSlot } from '../../markers.ts';
import { placeOf, slotAt, slotsOf } from '../../planTowers.ts';
import type { Level } from '../../schema.ts';
import { modelOf } from '../../simulation.ts';
import { onMap, tileAt } from '../../tiles.ts';
import { figure } from '../../wording.ts';
import { defineCheck, type Problem } from '../check.ts';
import { deleting } from '../fixes.ts';
import { isOnUnbuildableTile } from './tiles.ts';
import { atMarker, atTower, slotTitle } from '../places.ts';

/** Remembered apart from the towers and slots, so that placing one does not trace the road again. */
export const roadOf = derived(
  (level) => [modelOf(level), level.grid],
  (level) => setUp({ grid: level.grid }, modelOf(level)).places,
);

function cellKey(point: Point): string {
  return pointKey(cellAt(point));
}

const takenCells = derived(
  ({ towers, markers, plans }) => [towers, markers, plans],
  (level) => {
    const planned = (level.plans ?? []).flatMap(({ steps }) => steps.flatMap((step) => placeOf(step) ?? []));
    return new Set([...level.towers, ...slotsOf(level), ...planned].map(cellKey));
  },
);

const OFFSETS = [0, -1, 1, -2, 2];

function isBuildable(level: Level, point: Point): boolean {
  return tileAt(level, cellAt(point))?.buildable !== false;
}

function freeCellNear(level: Level, point: Point): Point | undefined {
  const { x, y } = cellAt(point);
  return OFFSETS.flatMap((dx) => OFFSETS.map((dy) => ({ x: x + dx, y: y + dy })))
    .filter((cell) => onMap(level, cell) && isBuildable(level, cell))
    .filter((cell) => !roadOf(level).isOnRoad(cell) && !takenCells(level).has(cellKey(cell)))
    .toSorted((a, b) => distance(a, point) - distance(b, point))[0];
}

function moveOffRoad(level: Level, kind: 'tower' | 'marker', item: Point & { id: string }): Problem['fix'] {
  const to = freeCellNear(level, item);
  if (!to) return deleting('Delete it', kind, item.id);
  return {
    label: `Move it to ${to.x}, ${to.y}`,
    apply: (now) => withFollowers(now, patchItems(now, kind, [item.id], to)),
  };
}

export const towerOnRoad = defineCheck({
  code: 'tower-on-road',
  severity: 'warning',
  find(level) {
    // An unbuildable tile has a problem of its own, and so has a slot on the road.
    return [...level.towers.entries()].filter(([, tower]) => {
      const slot = slotAt(level, tower);
      return (
        !isOnUnbuildableTile(level, tower) && roadOf(level).isOnRoad(tower) && !(slot && roadOf(level).isOnRoad(slot))
      );
    });
  },
  describe: ([index, { id, x, y }], level) => ({
    text: `Tower ${index + 1} stands on the road, at ${figure(x)}, ${figure(y)}.`,
    ...atTower(level, index),
    fix: moveOffRoad(level, 'tower', { id, x, y }),
  }),
});

export const slotOnRoad = defineCheck({
  code: 'slot-on-road',
  severity: 'warning',
  find: (level) =>
    [...(level.markers ?? []).entries()].filter(([, marker]) => isSlot(marker) && roadOf(level).isOnRoad(marker)),
  describe: ([index, slot], level) => ({
    ...atMarker(level, index),
    text: `${slotTitle(slot)} lies on the road, at ${figure(slot.x)}, ${figure(slot.y)}.`,
    fix: moveOffRoad(level, 'marker', slot),
  }),
});
