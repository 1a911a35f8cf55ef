import { purposeFrom, type Purpose } from '../../import/vocabulary.ts';
import type { Stop } from '../../objects/stop.ts';
import { isNoted } from './noted.ts';
import type { MapObject } from './objects.ts';

export type TiledStop = Stop & { object: MapObject };

export function isLine({ shape }: MapObject): boolean {
  return shape === 'polyline' || shape === 'polygon';
}

/** A class counts before a name, so a `collision` called "road" is no path. */
export function ownPurposeOf({ name, type, properties }: MapObject): Purpose | undefined {
  return purposeFrom(type, properties) ?? purposeFrom(name, {});
}

function mayBeWaypoint(object: MapObject): boolean {
  const { shape, name, properties, lacksTemplate } = object;
  const isTower = shape === 'point' && isNoted(object);
  // It may as well be a whole lane, of which this is only the origin.
  const isUnknown = lacksTemplate && shape === 'rectangle' && name === '' && Object.keys(properties).length === 0;
  return !isLine(object) && shape !== 'text' && !isTower && !isUnknown;
}

export function stopsOf(objects: MapObject[]): TiledStop[] {
  const others = new Set(objects.filter((object) => !mayBeWaypoint(object)).map(({ id }) => id));
  return objects.filter(mayBeWaypoint).map((object) => {
    const { id, name, type, layer, shape, points, properties, references, sprite } = object;
    return {
      object,
      id,
      name,
      kind: type,
      layer,
      // Before Tiled had points, a click made a rectangle of no size.
      shape: sprite.width === 0 && sprite.height === 0 ? 'point' : shape,
      middle: points[0]!,
      properties,
      references: references.map(([key, to]) => [key, others.has(to) ? '' : to]),
      purpose: ownPurposeOf(object),
      setting: layer.purpose,
    };
  });
}
