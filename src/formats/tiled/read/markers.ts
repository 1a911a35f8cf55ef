import { kindOf } from '../../import/markersFrom.ts';
import { ifAny, type FoundMarker } from '../../import/survey.ts';
import { readKind } from '../../markerKind.ts';
import { MARKER_NOTE, withoutReserved } from '../../notes.ts';
import { isNoted } from './noted.ts';
import type { MapObject } from './objects.ts';

export function isOwnMarker(object: MapObject): boolean {
  return MARKER_NOTE in object.properties && !isNoted(object);
}

/** An open line has no middle to speak of, and an exported tower or path is no marker. */
export function mayBeMarker(object: MapObject): boolean {
  return object.shape !== 'polyline' && object.points.length > 0 && !isNoted(object);
}

/** `paths` are the possible paths that it is part of. */
export function markerOf(object: MapObject, paths: number[]): FoundMarker {
  const { name, type, layer, extent, shape, sprite, text, visible } = object;
  const { [MARKER_NOTE]: id, ...own } = withoutReserved(object.properties);
  if (id !== undefined)
    return { ...extent, id: String(id), kind: readKind(type), name: object.writtenName, ...ifAny(own), paths };
  return {
    ...extent,
    ...kindOf({ type, name, layer: layer.name }, extent),
    name: name || text,
    source: object.id || undefined,
    ...ifAny(own),
    paths,
    isHidden: !visible,
    isReshaped: shape === 'ellipse' || shape === 'polygon' || (shape !== 'point' && sprite.rotation % 90 !== 0),
  };
}
