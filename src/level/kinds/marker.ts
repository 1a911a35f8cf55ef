import { translate } from '../geometry.ts';
import type { Marker } from '../schema.ts';
import { AT_A_POINT, type MapDefinition } from './definition.ts';
import { freeIds, idsOf, listAt, withIds } from './lists.ts';
import { clearShift } from './pasting.ts';

const MARKERS = listAt('markers');

export const markerKind: MapDefinition<Marker> = {
  ...MARKERS,
  ...AT_A_POINT,
  nouns: ['marker'],
  idPrefix: 'm',
  hit: (markers, { x, y }) =>
    markers.filter(
      (marker) =>
        Math.abs(marker.x - x) <= Math.max(1, marker.width) / 2 &&
        Math.abs(marker.y - y) <= Math.max(1, marker.height) / 2,
    ),
  copy: (level, ids) => ({ markers: withIds(MARKERS.all(level), ids) }),
  paste({ level }, copied) {
    const nextId = freeIds(markerKind, level);
    const by = clearShift(MARKERS.all(copied)[0], MARKERS.all(level));
    const markers = MARKERS.all(copied).map((marker) => ({ ...marker, ...translate(marker, by), id: nextId() }));
    return { kind: 'marker', ids: idsOf(markers), level: MARKERS.change(level, (own) => [...own, ...markers]) };
  },
};
