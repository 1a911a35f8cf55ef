import { KINDS } from '../kinds/index.ts';
import type { Level, Marker } from '../schema.ts';
import { patchItems } from './items.ts';
import { followSlots } from './slots.ts';

export function addMarker(level: Level, marker: Marker): Level {
  return KINDS.marker.change(level, (markers) => [...markers, marker]);
}

/** Sets fields of markers. What stands on a slot goes with it. */
export function patchMarkers(level: Level, ids: Iterable<string>, patch: Partial<Marker>): Level {
  return followSlots(level, patchItems(level, 'marker', ids, patch));
}
