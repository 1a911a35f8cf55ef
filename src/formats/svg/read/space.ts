import { quote } from '../../message.ts';
import { Refusal } from '../../read/report.ts';
import { DEGREE, flat, IDENTITY, moved, product, scaled, turned, type Matrix } from '../../scene/matrix.ts';
import type { SvgElement } from './document.ts';
import type { Style } from './style.ts';

export interface Size {
  width: number;
  height: number;
}

const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/gi;
const PIXELS: Partial<Record<string, number>> = { in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72, pc: 16, em: 16 };

export function numbersIn(text = ''): number[] {
  return text.match(NUMBER)?.map(Number) ?? [];
}

/** In pixels. A percentage is of `whole`. */
export function lengthOf(text = '', whole = NaN): number | undefined {
  const length = parseFloat(text) * (text.endsWith('%') ? whole / 100 : (PIXELS[text.slice(-2)] ?? 1));
  return Number.isFinite(length) ? length : undefined;
}

const slant = (degrees: number): number => Math.tan(degrees * DEGREE);
const around = (x: number, y: number, matrix: Matrix): Matrix => product(moved(x, y), matrix, moved(-x, -y));

const FUNCTIONS = new Map<string, (numbers: number[]) => Matrix>([
  ['matrix', flat],
  ['translate', ([x = 0, y = 0]) => moved(x, y)],
  ['translatex', ([x = 0]) => moved(x, 0)],
  ['translatey', ([y = 0]) => moved(0, y)],
  ['scale', ([x = 1, y = x]) => scaled(x, y)],
  ['scalex', ([x = 1]) => scaled(x, 1)],
  ['scaley', ([y = 1]) => scaled(1, y)],
  ['rotate', ([angle = 0, x = 0, y = 0]) => around(x, y, turned(angle * DEGREE))],
  ['skewx', ([angle = 0]) => flat([1, 0, slant(angle), 1])],
  ['skewy', ([angle = 0]) => flat([1, slant(angle), 0, 1])],
]);

const EDGES: Partial<Record<string, string>> = { left: '0%', top: '0%', center: '50%', right: '100%', bottom: '100%' };

export function transformOf(
  { transform = 'none', 'transform-origin': origin = '0 0' }: Style,
  view: Size,
  offset: number,
): Matrix {
  if (transform === 'none') return IDENTITY;
  const calls = transform
    .toLowerCase()
    .split(')')
    .filter((call) => call.trim() !== '');
  const matrix = calls.reduce((outer, call) => {
    const [name = '', args] = call.split('(');
    const inner = FUNCTIONS.get(name.replace(',', '').trim());
    if (inner && args && /^[-+\d.,\se]*$/.test(args.replace(/px|deg/g, '')))
      return product(outer, inner(numbersIn(args)));
    throw new Refusal(`The transform ${quote(transform)} cannot be read.`, offset);
  }, IDENTITY);
  const words = origin.split(/\s+/);
  const isUpright = /^(top|bottom)$/.test(words[0]!) || /^(left|right)$/.test(words[1] ?? '');
  const [x = 'center', y = 'center'] = isUpright ? [words[1], words[0]] : words;
  return around(lengthOf(EDGES[x] ?? x, view.width) ?? 0, lengthOf(EDGES[y] ?? y, view.height) ?? 0, matrix);
}

export interface Viewport {
  /** In the units around it. */
  size: Size | undefined;
  /** In its own units. */
  view: Size;
  matrix: Matrix;
}

/** How an `svg` or a `symbol` fits its viewBox into its size, which a `use` may give it. */
export function viewportOf({ attributes }: SvgElement, outer: Size | undefined, use?: SvgElement): Viewport {
  const side = (name: keyof Size): number | undefined =>
    lengthOf(use?.attributes.get(name) ?? attributes.get(name) ?? '100%', outer?.[name]);
  const [width, height] = [side('width'), side('height')];
  const [left = 0, top = 0, boxWidth = 0, boxHeight = 0] = numbersIn(attributes.get('viewBox'));
  if (boxWidth <= 0 || boxHeight <= 0) {
    const size = width && height ? { width, height } : undefined;
    return { size, view: size ?? { width: NaN, height: NaN }, matrix: IDENTITY };
  }
  const ratio = boxWidth / boxHeight;
  const size = {
    width: width || (height ? height * ratio : boxWidth),
    height: height || (width ? width / ratio : boxHeight),
  };
  const fit = attributes.get('preserveAspectRatio') ?? '';
  const stretch = [size.width / boxWidth, size.height / boxHeight];
  const even = fit.includes('slice') ? Math.max(...stretch) : Math.min(...stretch);
  const [scaleX = even, scaleY = even] = fit.includes('none') ? stretch : [];
  const share = (axis: string): number => (fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5);
  const aligned = moved(share('x') * (size.width - boxWidth * scaleX), share('Y') * (size.height - boxHeight * scaleY));
  const matrix = product(aligned, scaled(scaleX, scaleY), moved(-left, -top));
  return { size, view: { width: boxWidth, height: boxHeight }, matrix };
}
