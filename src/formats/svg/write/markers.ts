import { SLOT } from '../../../battle/internal.ts';
import { towerLook } from '../../../level/looks.ts';
import { markerLook, markerName } from '../../../level/markerLooks.ts';
import type { Marker } from '../../../level/schema.ts';
import { nameOf } from '../../../level/wording.ts';
import { INK, label, layer, title, type Drawing } from './drawing.ts';

/** In cells. */
const POINT_RADIUS = 0.26;
const TOWER_RADIUS = 0.32;
const OUTLINE = 0.05;

export function markersLayer(drawing: Drawing): string[] {
  const shapes = (drawing.level.markers ?? []).flatMap((marker) => markerShape(drawing, marker));
  return layer(drawing, 'markers', shapes, { stroke: INK, 'stroke-width': drawing.size(OUTLINE) });
}

function markerShape(drawing: Drawing, marker: Marker): string[] {
  const { element, size, place } = drawing;
  const { color } = markerLook(marker.kind);
  const name = title(drawing, markerName(marker));
  const own = { 'data-kind': marker.kind, fill: color };
  if (marker.width === 0 && marker.height === 0) {
    const { x, y } = place(marker);
    return element('circle', { cx: x, cy: y, r: size(POINT_RADIUS), ...own }, name, true);
  }
  const [width, height] = [Math.max(marker.width, OUTLINE), Math.max(marker.height, OUTLINE)];
  const corner = place({ x: marker.x - width / 2, y: marker.y - height / 2 });
  const box = { ...corner, width: size(width), height: size(height), rx: size(0.12) };
  return element('rect', { ...box, ...own, 'fill-opacity': 0.35, stroke: color }, name, true);
}

/** A slot is named only if it has a name of its own, since there are many. */
export function markerLabels(drawing: Drawing): string[] {
  return (drawing.level.markers ?? [])
    .filter(({ kind, name }) => name || kind !== SLOT)
    .flatMap((marker) =>
      label(drawing, markerName(marker), { x: marker.x, y: marker.y - Math.max(0, marker.height / 2 - 0.35) }),
    );
}

export function towersLayer(drawing: Drawing): string[] {
  const { level, element, size, place } = drawing;
  const names = new Map(level.towerTypes.map((type) => [type.id, nameOf(type)]));
  const discs = level.towers.flatMap((tower) => {
    const { x, y } = place(tower);
    const disc = { cx: x, cy: y, r: size(TOWER_RADIUS), fill: towerLook(level, tower.type).color };
    return element('circle', disc, title(drawing, names.get(tower.type) ?? tower.type), true);
  });
  return layer(drawing, 'towers', discs, { stroke: INK, 'stroke-width': size(2 * OUTLINE) });
}
