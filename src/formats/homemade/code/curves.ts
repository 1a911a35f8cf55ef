import type { Point } from '../../../level/geometry.ts';
import type { RawPoint } from '../findings.ts';
import { pointOfNumbers } from '../tree/points.ts';
import type { Constants } from './amounts.ts';
import { multipliedOut, withArithmetic } from './factors.ts';
import { isRead, pairsIn, pointIn, unreadPoint, type CodePoint } from './points.ts';
import { itemsOf, type Token } from './tokens.ts';

const CUBIC = /^(cubicBezierTo|bezierCurveTo|cubicTo|curveTo|CubicBezier(Curve)?)$/i;
const QUADRATIC = /^(quadraticBezierTo|quadraticCurveTo|quadTo|QuadraticBezier(Curve)?)$/i;
const SPLINE = /^(splineTo|splineThru)$/i;
/** No handle follows these exactly. */
const ARC = /^(arc|arcTo|absarc|ellipseTo|circleTo|conicTo)$/i;
/** A curve that is made on its own, and so has its start among its arguments. */
const WHOLE_CURVE = /Bezier(Curve)?$/i;
const ADDS_WITH_HANDLES = /^add_?point$/i;
/** How far a handle reaches towards a quadratic's control point, and along a Catmull-Rom spline's tangent. */
const QUADRATIC_REACH = 2 / 3;
const SPLINE_REACH = 1 / 6;

const isCurve = (callee: string): boolean => [CUBIC, QUADRATIC, SPLINE, ARC].some((names) => names.test(callee));
export const addsCurve = (callee: string): boolean => isCurve(callee) && !WHOLE_CURVE.test(callee);

/** What a call such as `cubicBezierTo`, or Godot's `add_point` with handles, adds to its path. */
export function curveIn(call: Token, constants: Constants, isPhaser: boolean): CodePoint[] | undefined {
  const callee = call.text;
  if (ADDS_WITH_HANDLES.test(callee)) {
    const [point, ...handles] = pointArguments(call, constants) ?? [];
    return point && handles.length > 0 ? [{ ...point, handles }] : undefined;
  }
  if (!isCurve(callee)) return undefined;
  const [first] = call.inside;
  const list = call.inside.length === 1 && first!.kind === '[' ? first! : call;
  const points = pairsIn(list, constants) ?? pointArguments(list, constants) ?? [];
  if (SPLINE.test(callee) && points.length > 0) return points.map((point) => ({ ...point, bend: 'spline' }));

  const start = WHOLE_CURVE.test(callee) ? points.splice(0, 1) : [];
  // Given plain numbers, Phaser takes the end before the control points.
  const endComesFirst = isPhaser && callee.endsWith('BezierTo') && pairsIn(call, constants) !== undefined;
  const end = endComesFirst ? points.shift() : points.pop();
  const isWhole = (CUBIC.test(callee) && points.length === 2) || (QUADRATIC.test(callee) && points.length === 1);
  if (end && isWhole) return [...start, { ...end, bend: points }];
  return [{ ...unreadPoint(call), loss: `The curve of this ${callee} was left out: the path runs straight on.` }];
}

/** Undefined unless every argument is a point. */
function pointArguments({ inside }: Token, constants: Constants): CodePoint[] | undefined {
  const points = itemsOf(inside).map((item) => {
    const found = item.map((token) => pointIn(token, constants));
    const at = found.findIndex((point) => point && isRead(point));
    return at < 0 ? undefined : withArithmetic(found[at]!, item, at, constants).point;
  });
  return points.every((point) => point !== undefined) ? points : undefined;
}

/** The control points and handles too, which a factor applies to as it does to the points. */
export function withControls(points: readonly CodePoint[]): CodePoint[] {
  return points.flatMap((point) => [point, ...(Array.isArray(point.bend) ? point.bend : []), ...(point.handles ?? [])]);
}

function towards(from: Point, to: Point, share: number): Point {
  return { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
}

/** A list's points as numbers, with each bend as the handles that give the same curve. */
export function rawPoints(list: readonly CodePoint[], withoutFactor: boolean): RawPoint[] {
  function raw({ amounts, offset, properties = [], nested, key }: CodePoint): RawPoint {
    const point = pointOfNumbers(
      amounts.map((amount) => (withoutFactor ? amount.value : multipliedOut(amount, offset))),
    );
    return { ...point!, nested, key, ...(properties.length > 0 && { properties: Object.fromEntries(properties) }) };
  }
  const points = list.map(raw);
  list.forEach(({ bend, handles }, at) => {
    const from = points[at - 1];
    const to = points[at]!;
    if (handles) [to.in, to.out] = handles.map(raw).map(({ x, y }) => ({ x, y }));
    if (!from || !bend) return;
    if (bend === 'spline') {
      // Each end of a spline stands in for its missing neighbour.
      const before = list[at - 1]!.bend === 'spline' ? points[at - 2] : undefined;
      const after = list[at + 1]?.bend === 'spline' ? points[at + 1] : undefined;
      from.out = towards(before ?? from, to, SPLINE_REACH);
      to.in = towards(after ?? to, from, SPLINE_REACH);
    } else {
      const reach = bend.length === 1 ? QUADRATIC_REACH : 1;
      from.out = towards(from, raw(bend[0]!), reach);
      to.in = towards(to, raw(bend.at(-1)!), reach);
    }
  });
  return points;
}
