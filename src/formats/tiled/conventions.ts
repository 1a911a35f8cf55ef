import type { Properties } from '../../level/schema.ts';

// What the export writes for things Tiled has no field for, and the import reads back.

export const COLOR_PROPERTY = 'color';
export const LINK_CLASS = 'link';

/** The names of Marchline's own properties. */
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

/** Tiled puts the alpha first, and CSS last. */
export function fromTiledColor(value: unknown): string | undefined {
  const [, alpha = 'ff', rgb] = /^#([\da-f]{2})?([\da-f]{6})$/.exec(String(value).toLowerCase()) ?? [];
  return rgb && `#${rgb}${alpha === 'ff' ? '' : alpha}`;
}

/** As #AARRGGBB. A colour's name has no such form. */
export function toTiledColor(color: string): string | undefined {
  if (!color.startsWith('#')) return undefined;
  const digits = color.length <= 5 ? color.slice(1).replace(/./g, '$&$&') : color.slice(1);
  return `#${digits.slice(6) || 'ff'}${digits.slice(0, 6)}`.toLowerCase();
}
