import { distance, inside, translate, type Box, type Point } from '../geometry.ts';
import { boxAround, footprintOf, hasArea, isSlot, slotFinder } from '../markers.ts';
import type { Level, Marker } from '../schema.ts';
import { counted } from '../wording.ts';
import type { MapDefinition } from './definition.ts';
import { freeIds, idsOf, listAt, withIds } from './lists.ts';
import { clearShift } from './pasting.ts';

const MARKERS = listAt('markers');

/** A pin's head stands this many times the pointer's reach above its point. */
const PIN_HEAD = 1.4;

function widened({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** Of a rectangle only the rim counts, so that what lies inside it comes first. */
function isHit(marker: Marker, pointer: Point, reach: number): boolean {
  const box = footprintOf(marker);
  if (isSlot(marker)) return inside(box, pointer);
  if (hasArea(marker)) return inside(widened(box, reach / 2), pointer) && !inside(widened(box, -reach / 2), pointer);
  return [marker, { x: marker.x, y: marker.y - reach * PIN_HEAD }].some((part) => distance(part, pointer) <= reach);
}

export function areaOf(marker: Marker): number {
  const { left, top, right, bottom } = footprintOf(marker);
  return (right - left) * (bottom - top);
}

function stepsOnSlots(level: Level): number {
  const steps = level.plans?.flatMap((plan) => plan.steps) ?? [];
  const slotAt = slotFinder(steps.length > 0 ? MARKERS.all(level) : []);
  return steps.filter(({ x, y }) => x !== undefined && y !== undefined && slotAt({ x, y })).length;
}

export const markerKind: MapDefinition<Marker> = {
  ...MARKERS,
  nouns: ['marker'],
  idPrefix: 'm',
  // Around the middles of the cells that it covers, which is what keeps to the grid in a move or a turn.
  bounds: (marker) => boxAround(marker, Math.max(0, marker.width - 1), Math.max(0, marker.height - 1)),
  move(marker, to) {
    const at = to({ x: marker.x, y: marker.y });
    const isTurned = Math.abs(to({ x: marker.x + 1, y: marker.y }).y - at.y) > 0.5;
    return { ...marker, ...at, ...(isTurned && { width: marker.height, height: marker.width }) };
  },
  hit: (markers, pointer, reach) =>
    markers
      .filter((marker) => isHit(marker, pointer, reach))
      .toSorted((a, b) => areaOf(a) - areaOf(b) || distance(a, pointer) - distance(b, pointer)),
  copy: (level, ids) => ({ markers: withIds(MARKERS.all(level), ids) }),
  paste({ level }, copied) {
    const nextId = freeIds(markerKind, level);
    const by = clearShift(MARKERS.all(copied)[0], MARKERS.all(level));
    const markers = MARKERS.all(copied).map((marker) => ({ ...marker, ...translate(marker, by), id: nextId() }));
    return { kind: 'marker', ids: idsOf(markers), level: MARKERS.change(level, (own) => [...own, ...markers]) };
  },
  remove(before, ids) {
    const { level } = MARKERS.remove(before, ids);
    const stranded = stepsOnSlots(before) - stepsOnSlots(level);
    const effects =
      stranded > 0 ? [`${counted(stranded, 'step of a plan is', 'steps of plans are')} on no slot now.`] : [];
    return { level, effects };
  },
};
