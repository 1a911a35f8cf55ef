import type { Properties } from '../../level/schema.ts';

// What the export writes for things Tiled has no field for, and the import reads back.

const PREFIX = 'marchline:';

/** On the map, the level's name. On a line, the path's, where the line shows its id for want of one. */
export const NAME_PROPERTY = `${PREFIX}name`;
export const COLOR_PROPERTY = 'color';
export const LINK_CLASS = 'link';
/** On a line whose first point is a waypoint of some path: the id of that path's object. */
export const FROM_PROPERTY = `${PREFIX}from`;
/** The same for its last point. */
export const TO_PROPERTY = `${PREFIX}to`;
/** The ids of those two waypoints, for a path that has several in one place. */
export const FROM_WAYPOINT_PROPERTY = `${PREFIX}fromWaypoint`;
export const TO_WAYPOINT_PROPERTY = `${PREFIX}toWaypoint`;
/** Of a path or a tower. */
export const ID_PROPERTY = `${PREFIX}id`;
/** The ids of a path's own waypoints, as a JSON list. */
export const WAYPOINTS_PROPERTY = `${PREFIX}waypoints`;
export const SMOOTH_PROPERTY = `${PREFIX}smooth`;
export const LOCKED_PROPERTY = `${PREFIX}locked`;
/** A path's colour, where the game has a property named `color`. */
export const SPARE_COLOR_PROPERTY = `${PREFIX}color`;
export const SYMBOL_PROPERTY = `${PREFIX}symbol`;

const RESERVED = new Set([
  NAME_PROPERTY,
  FROM_PROPERTY,
  TO_PROPERTY,
  FROM_WAYPOINT_PROPERTY,
  TO_WAYPOINT_PROPERTY,
  ID_PROPERTY,
  WAYPOINTS_PROPERTY,
  SMOOTH_PROPERTY,
  LOCKED_PROPERTY,
  SPARE_COLOR_PROPERTY,
]);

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
