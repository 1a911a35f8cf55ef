import { distance, inside, samePlace, translate, type Box, type Point } from '../geometry.ts';
import { boxAround, footprintOf, hasArea, isSlot } from '../markers.ts';
import { placeOf, slotAt, slotsOf } from '../planTowers.ts';
import type { Level, Marker } from '../schema.ts';
import { counted } from '../wording.ts';
import type { Edited, MapDefinition } from './definition.ts';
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

function isSlotMiddle(level: Level, point: Point): boolean {
  const slot = slotAt(level, point);
  return slot !== undefined && samePlace(slot, point);
}

/** The steps that build where a level with slots has none. */
function stepsOffSlots(level: Level): number {
  if (!level.plans || slotsOf(level).length === 0) return 0;
  const builds = level.plans.flatMap(({ steps }) => steps.filter((step) => step.do === 'build'));
  return builds.map(placeOf).filter((place) => place && !slotAt(level, place)).length;
}

/** Says so if an edit leaves more steps building beside the slots, as a level's first slot may. */
export function withSlotEffects(before: Level, level: Level): Edited {
  const stranded = stepsOffSlots(level) - stepsOffSlots(before);
  const steps = counted(stranded, 'step of a plan builds', 'steps of plans build');
  return { level, effects: stranded > 0 ? [`${steps} where there is no slot, and will be skipped.`] : [] };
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
    const by = clearShift(MARKERS.all(copied)[0], MARKERS.all(level), (shift) =>
      slotsOf(copied).some((slot) => isSlotMiddle(level, translate(slot, shift))),
    );
    const markers = MARKERS.all(copied).map((marker) => ({ ...marker, ...translate(marker, by), id: nextId() }));
    const pasted = MARKERS.change(level, (own) => [...own, ...markers]);
    return { kind: 'marker', ids: idsOf(markers), ...withSlotEffects(level, pasted) };
  },
  remove: (level, ids) => withSlotEffects(level, MARKERS.remove(level, ids).level),
};
