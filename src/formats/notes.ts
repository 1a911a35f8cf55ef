import type { z } from 'zod';
import { SCENE_OFFSET } from '../level/sceneOffset.ts';
import type { Properties, PropertyValue } from '../level/schema.ts';

// A note is a property that Marchline sets itself: on an exported Tiled map, or on a level that came from a map.

export const NOTE = {
  /** On the map, the level's name. On a line, the path's, where the line shows its id for want of one. */
  name: 'marchline:name',
  /** On a line whose first or last point is a waypoint of some path: the id of that path's object. */
  from: 'marchline:from',
  to: 'marchline:to',
  /** The ids of those two waypoints, for a path that has several in one place. */
  fromWaypoint: 'marchline:fromWaypoint',
  toWaypoint: 'marchline:toWaypoint',
  /** Of a path or a tower. */
  id: 'marchline:id',
  /** The ids of a path's own waypoints, as a JSON list. */
  waypoints: 'marchline:waypoints',
  smooth: 'marchline:smooth',
  cornerRadius: 'marchline:cornerRadius',
  /** The Bézier handles of a path's waypoints, in cells, as a JSON object by their ids. */
  handles: 'marchline:handles',
  locked: 'marchline:locked',
  /** A path's colour, where the game has a property named `color`. */
  color: 'marchline:color',
  symbol: 'marchline:symbol',
  /** On a level, what its last update found in its map. No export has it. */
  fromMap: 'marchline:fromMap',
  /** On a level, where its map lies in the scene that it came from. */
  offset: SCENE_OFFSET,
} as const;

/** On a marker, its id. On anything else it is a property like any other. */
export const MARKER_NOTE = 'marchline:marker';

const RESERVED = new Set<string>(Object.values(NOTE));

export function isReserved(name: string): boolean {
  return RESERVED.has(name);
}

/** The game's own properties, without those above. */
export function withoutReserved(properties: Properties = {}): Properties {
  return Object.fromEntries(Object.entries(properties).filter(([name]) => !isReserved(name)));
}

/** A property of the level: the names of its map's paths that the designer does not want, as a JSON list. */
export const LEFT_OUT = 'marchline:leftOut';

/** Whether a property only ties the level to the map or scene that it came from, so that an export loses nothing with it. */
export function isBookkeeping(name: string): boolean {
  return name === NOTE.fromMap || name === NOTE.offset || name === LEFT_OUT;
}

/** A note that holds JSON. It may be missing, or have been edited into anything. */
export function noteIn<Value>(json: PropertyValue | undefined, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(String(json)));
  } catch {
    return undefined;
  }
}
