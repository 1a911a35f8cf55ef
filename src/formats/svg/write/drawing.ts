import type { Level } from '../../../level/schema.ts';
import { clamp, type Point } from '../../../level/geometry.ts';
import type { PixelSpace } from '../../geometry/space.ts';
import type { XmlWriter } from '../../xml/writer.ts';

/** What each layer is drawn with. Only a route is ever a `<path>`, so that nothing else is taken for one. */
export interface Drawing extends PixelSpace, Pick<XmlWriter, 'element' | 'escape'> {
  level: Level;
}

export const INK = '#161a23';
export const PAPER = '#fffdf7';
/** In cells. */
export const FONT_SIZE = 0.34;
const LETTER_WIDTH = 0.62 * FONT_SIZE;

/** Nothing, where it would be empty. */
export function layer({ element }: Drawing, id: string, children: string[], attributes: object = {}): string[] {
  return children.length > 0 ? element('g', { id, ...attributes }, children) : [];
}

export function title({ element, escape }: Drawing, text: string): string[] {
  return element('title', {}, [escape(text)], true);
}

/** Centred above a point, or below it in the top row, and moved sideways to stay on the map. */
export function label({ level: { grid }, element, escape, place }: Drawing, text: string, { x, y }: Point): string[] {
  const half = Math.min(grid.width / 2, (text.length * LETTER_WIDTH) / 2 + 0.1);
  const at = { x: clamp(x, half - 0.5, grid.width - 0.5 - half), y: y < 0.5 ? y + 0.72 : y - 0.48 };
  return element('text', place(at), [escape(text)], true);
}
