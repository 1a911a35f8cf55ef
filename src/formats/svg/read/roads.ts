import { EVIDENCE, type Line } from '../../scene/lines.ts';
import { spreadOf } from '../../scene/matrix.ts';
import { namesOtherThing, namesRoute } from '../../scene/words.ts';
import type { Outline } from './outlines.ts';
import type { Shape } from './shapes.ts';
import { lengthOf, type Size } from './space.ts';
import { isFilled, isStroked } from './style.ts';

export interface DrawnLine extends Line {
  shape: Shape;
  /** Of its stroke, and of the box around it, in pixels. */
  width: number;
  reach: number;
}

/** An unnamed road reaches at least this share of the page's longer side. */
const LEAST_REACH = 1 / 4;
/** More unnamed lines than this are a picture. */
const MOST_ROADS = 4;
const LARGEST_ICON = 128;

/** Its own name counts before its group's. */
export function isNamedAsRoad({ words, group }: Shape): boolean {
  return namesRoute(words) || (namesRoute(group) && !namesOtherThing(words));
}

export function drawnLine(shape: Shape, outline: Outline): DrawnLine {
  const { element, style, matrix, name, words, group, isHidden } = shape;
  const handles = outline.knots.flatMap((knot) => [knot.at, knot.in ?? knot.at, knot.out ?? knot.at]);
  const isArea =
    element.tag !== 'line' && isFilled(style) && (outline.closed || (style.fill !== undefined && !isStroked(style)));
  return {
    ...outline,
    shape,
    name: (words ? name || words : group || name) || 'Path',
    origin: `${isHidden ? 'hidden ' : ''}${isArea ? 'filled ' : ''}${element.tag}${group && ` in ${group}`}`,
    evidence: isHidden || isArea ? EVIDENCE.none : evidenceFor(shape),
    width: isStroked(style) ? (lengthOf(style['stroke-width']) ?? 1) * Math.hypot(matrix[0], matrix[1]) : 0,
    reach: Math.max(...spreadOf(handles)),
  };
}

function evidenceFor(shape: Shape): number {
  const { element, style, words, group } = shape;
  const isOffer = element.tag === 'line' || element.tag === 'polygon';
  if (isNamedAsRoad(shape)) return isOffer ? EVIDENCE.namedAsRoad : EVIDENCE.meantAsPath;
  if (isOffer || namesOtherThing(words)) return EVIDENCE.none;
  const isPainted = style.fill !== undefined && isFilled(style);
  return isPainted || namesOtherThing(group) ? EVIDENCE.none : EVIDENCE.guess;
}

export function isIcon(page: Size | undefined): boolean {
  return page !== undefined && page.width === page.height && page.width <= LARGEST_ICON;
}

/** Keeps the evidence of the lines that have a road's looks. Dashes and arrows in a road's group are too short. */
export function narrowed(lines: DrawnLine[], page: Size | undefined): DrawnLine[] {
  const largest = (some: DrawnLine[], measure: 'width' | 'reach'): number =>
    some.reduce((most, line) => Math.max(most, line[measure]), 0);
  const preferring = (some: DrawnLine[], test: (line: DrawnLine) => boolean): DrawnLine[] =>
    some.some(test) ? some.filter(test) : some;

  const named = lines.filter(({ evidence }) => evidence > EVIDENCE.guess);
  const shortest = largest(named, 'reach') / 10;
  const side = page ? Math.max(page.width, page.height) : largest(lines, 'reach');
  const long = lines.filter(({ evidence, reach }) => evidence === EVIDENCE.guess && reach >= LEAST_REACH * side);
  const bent = preferring(long, ({ knots }) => knots.length > 2 || knots[0]!.out !== undefined);
  const open = preferring(bent, ({ closed }) => !closed);
  const widest = largest(open, 'width');
  const guesses = open.filter(({ width }) => width >= widest / 2);
  const kept = new Set([
    ...named.filter(({ reach }) => reach >= shortest),
    ...(isIcon(page) || guesses.length > MOST_ROADS ? [] : guesses),
  ]);
  return lines.map((line) => (kept.has(line) ? line : { ...line, evidence: EVIDENCE.none }));
}
