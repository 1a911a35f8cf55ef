// What the export writes for things Tiled has no field for, and the import reads back.

export const COLOR_PROPERTY = 'color';
export const LINK_CLASS = 'link';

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
