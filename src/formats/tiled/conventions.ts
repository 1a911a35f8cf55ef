// What the export writes for things Tiled has no field for, and the import reads back.

export const LEVEL_NAME_PROPERTY = 'marchline:name';
export const COLOR_PROPERTY = 'color';
export const LINK_CLASS = 'link';
/** On a line whose first point is a waypoint of some path: the id of that path's object. */
export const FROM_PROPERTY = 'marchline:from';
/** The same for its last point. */
export const TO_PROPERTY = 'marchline:to';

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
