import type { Edited } from '../kinds/definition.ts';
import { markerKind, withSlotEffects } from '../kinds/marker.ts';
import type { Level, Marker } from '../schema.ts';

export function addMarker(level: Level, marker: Marker): Edited {
  return withSlotEffects(
    level,
    markerKind.change(level, (markers) => [...markers, marker]),
  );
}
