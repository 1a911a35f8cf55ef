import type { Point } from '../../../level/geometry.ts';
import type { RawPoint } from '../findings.ts';
import { toRawPoint, type CodePoint } from './points.ts';

/** Makes the points that a call adds to its path, of those among its arguments. */
type CurveCall = (points: CodePoint[], endComesFirst: boolean) => CodePoint[] | undefined;

function bezier(controls: number): CurveCall {
  return (points, endComesFirst) => {
    if (points.length !== controls + 1) return undefined;
    const end = endComesFirst ? 0 : controls;
    return [{ ...points[end]!, bend: points.toSpliced(end, 1) }];
  };
}

/** A curve that is made on its own has its start among its arguments. */
function wholeBezier(controls: number): CurveCall {
  return ([start, ...rest]) => bezier(controls)(rest, false)?.toSpliced(0, 0, start!);
}

const CURVE_CALLS: [RegExp, CurveCall][] = [
  [/^(cubicBezierTo|bezierCurveTo|cubicTo|curveTo)$/i, bezier(2)],
  [/^(quadraticBezierTo|quadraticCurveTo|quadTo)$/i, bezier(1)],
  [/^CubicBezier(Curve)?$/, wholeBezier(2)],
  [/^QuadraticBezier(Curve)?$/, wholeBezier(1)],
  [/^(splineTo|splineThru)$/i, (points) => points.map((point) => ({ ...point, bend: 'spline' }))],
  // No handle follows an arc exactly, so it is told of as a point that cannot be read.
  [/^(arc|arcTo|absarc|ellipseTo|circleTo|conicTo)$/i, () => undefined],
];

/** Whether it makes a curve of its own, and is no call on a path. */
export const isWholeCurve = (callee: string): boolean => /Bezier(Curve)?$/.test(callee);

export function curveCall(callee: string): CurveCall | undefined {
  return CURVE_CALLS.find(([names]) => names.test(callee))?.[1];
}

/** The control points and handles too, which a factor applies to as it does to the points. */
export function withControls(points: readonly CodePoint[]): CodePoint[] {
  return points.flatMap((point) => [point, ...(Array.isArray(point.bend) ? point.bend : []), ...(point.handles ?? [])]);
}

function towards(from: Point, to: Point, share: number): Point {
  return { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
}

/** A list's points as numbers, with each bend as the handles that give the same curve. */
export function withHandles(list: readonly CodePoint[], withoutFactor: boolean): RawPoint[] {
  const raw = (point: CodePoint): RawPoint => toRawPoint(point, withoutFactor);
  const points = list.map(raw);
  list.forEach(({ bend, handles }, at) => {
    const [from, to] = [points[at - 1], points[at]!];
    if (handles) [to.in, to.out] = handles.map((handle) => towards({ x: 0, y: 0 }, raw(handle), 1));
    if (!from || !bend) return;
    if (bend === 'spline') {
      // Catmull-Rom, with each end standing in for its missing neighbour.
      from.out = towards(list[at - 1]!.bend === bend ? (points[at - 2] ?? from) : from, to, 1 / 6);
      to.in = towards(list[at + 1]?.bend === bend ? points[at + 1]! : to, from, 1 / 6);
    } else {
      const share = bend.length === 1 ? 2 / 3 : 1;
      from.out = towards(from, raw(bend[0]!), share);
      to.in = towards(to, raw(bend.at(-1)!), share);
    }
  });
  return points;
}
