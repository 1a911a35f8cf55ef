import { vec3 } from 'gl-matrix';
import { SVGPathData, type CommandA } from 'svg-pathdata';
import { formatCount } from '../../message.ts';
import { Refusal } from '../../read/report.ts';
import { knotsThrough, type Knot, type Line } from '../../scene/lines.ts';
import { DEGREE, moved, product, scaled, turned, type Vector } from '../../scene/matrix.ts';
import type { Shape } from './shapes.ts';
import { lengthOf, numbersIn } from './space.ts';

export type Outline = Pick<Line, 'knots' | 'closed'>;

/** A cubic strays from a quarter circle by this share of the radius, and far less from a smaller part. */
const QUARTER_ERROR = 2.8e-4;
/** In pixels: 0.002 cell at a tile size of 16. */
const ARC_TOLERANCE = 0.03;
const MOST_ARC_PIECES = 32;
/** In pixels. Relative commands are rounded, so a line that returns to its start seldom meets it exactly. */
const SAME_POINT = 0.02;
const LONGEST_DATA = 2_000_000;

/** The lines of a path, polyline, polygon or line, in the page's pixels. */
export function outlinesOf({ element: { tag, attributes, offset }, matrix, view }: Shape): Outline[] {
  if ((attributes.get('d') ?? attributes.get('points') ?? '').length > LONGEST_DATA)
    throw new Refusal(`its data is past the limit of ${formatCount(LONGEST_DATA)} characters`, offset);
  const scale = Math.max(Math.hypot(matrix[0], matrix[1]), Math.hypot(matrix[4], matrix[5]));
  const numbers =
    tag === 'line'
      ? ['x1', 'y1', 'x2', 'y2'].map((name, i) => lengthOf(attributes.get(name), i % 2 ? view.height : view.width) ?? 0)
      : numbersIn(attributes.get('points'));
  if (numbers.length % 2 !== 0) throw new Refusal('its points hold an odd count of numbers', offset);
  const corners = numbers.flatMap((x, i): Knot[] => (i % 2 === 0 ? [{ at: [x, numbers[i + 1]!, 0] }] : []));
  const outlines =
    tag === 'path'
      ? subpaths(attributes.get('d') ?? '', scale, offset)
      : [{ knots: corners, closed: tag === 'polygon' }];
  return outlines
    .map(({ knots, closed }) => joined(knotsThrough(matrix, knots), closed))
    .filter(({ knots }) => knots.length > 1);
}

function joined(knots: Knot[], closed: boolean): Outline {
  const [first, last] = [knots[0], knots.at(-1)];
  if (!first || !last || knots.length < 3 || vec3.distance(first.at, last.at) > SAME_POINT) return { knots, closed };
  return { knots: [{ ...first, in: last.in }, ...knots.slice(1, -1)], closed: true };
}

function commandsOf(data: string, offset: number): SVGPathData['commands'] {
  // The library would read a padded "005" as two numbers. In an arc, "00" is two flags.
  const unpadded = data.replace(/[b-df-z][^a-df-z]*/gi, (command) => command.replace(/(?<![\d.])0+(?=\d)/g, ''));
  try {
    return new SVGPathData(unpadded).toAbs().normalizeST().qtToC().normalizeHVZ(false).annotateArcs().commands;
  } catch (error) {
    throw new Refusal(`its path data is not valid (${(error as Error).message.replace(/\.$/, '')})`, offset);
  }
}

function subpaths(data: string, scale: number, offset: number): Outline[] {
  const outlines: Outline[] = [];
  for (const command of commandsOf(data, offset)) {
    let outline = outlines.at(-1);
    const isMove = command.type === SVGPathData.MOVE_TO;
    const at: Vector = 'x' in command && 'y' in command ? [command.x, command.y, 0] : outline!.knots[0]!.at;
    // A move to where the pen already is does not break the line.
    const goesOn =
      outline && !outline.closed && (!isMove || vec3.distance(outline.knots.at(-1)!.at, at) * scale < SAME_POINT);
    if (!outline || !goesOn) {
      outline = { knots: [{ at: isMove ? at : outline!.knots[0]!.at }], closed: false };
      outlines.push(outline);
    }
    const { knots } = outline;
    const last = knots.at(-1)!;
    if (command.type === SVGPathData.CLOSE_PATH) outline.closed = true;
    else if (command.type === SVGPathData.CURVE_TO) {
      last.out = [command.x1, command.y1, 0];
      knots.push({ at, in: [command.x2, command.y2, 0] });
    } else if (isMove || vec3.exactEquals(last.at, at)) continue;
    else if (command.type === SVGPathData.ARC) {
      const [start, ...rest] = arcKnots(command, scale);
      last.out = start!.out;
      knots.push(...rest.slice(0, -1), { at, in: rest.at(-1)!.in });
    } else knots.push({ at });
  }
  return outlines;
}

/** The library always cuts an arc into quarters, which is too coarse for a wide one. */
function arcKnots({ rX, rY, xRot, cX = 0, cY = 0, phi1 = 0, phi2 = 0 }: CommandA, scale: number): Knot[] {
  const widest = 90 * Math.min(1, (ARC_TOLERANCE / (QUARTER_ERROR * Math.max(rX, rY) * scale)) ** (1 / 6));
  const pieces = Math.min(MOST_ARC_PIECES, Math.ceil(Math.abs(phi2 - phi1) / widest - 1e-9)) || 1;
  const step = ((phi2 - phi1) * DEGREE) / pieces;
  const reach = (4 / 3) * Math.tan(step / 4);
  const onCircle = Array.from({ length: pieces + 1 }, (_, i): Knot => {
    const [x, y] = [Math.cos(phi1 * DEGREE + i * step), Math.sin(phi1 * DEGREE + i * step)];
    return { at: [x, y, 0], in: [x + reach * y, y - reach * x, 0], out: [x - reach * y, y + reach * x, 0] };
  });
  return knotsThrough(product(moved(cX, cY), turned(xRot * DEGREE), scaled(rX, rY)), onCircle);
}
