import { TARGETS } from '../../balance/solver/curves.ts';
import { clamp } from '../../level/geometry.ts';

/** In hundredths: the step between targets, up to each bound. */
const STEPS = [
  { upTo: 200, step: 5 },
  { upTo: 500, step: 10 },
  { upTo: 1000, step: 50 },
  { upTo: Infinity, step: 100 },
];

/** The round numbers that a hand can set a target to. */
const STOPS: number[] = [];
for (let at = TARGETS.least * 100; at <= TARGETS.most * 100; at += STEPS.find(({ upTo }) => at < upTo)!.step)
  STOPS.push(at / 100);

export function nearestTarget(margin: number): number {
  return STOPS.reduce((a, b) => (Math.abs(b - margin) < Math.abs(a - margin) ? b : a));
}

/** The round target that is so many above a margin or, for a negative number, below it. */
export function steppedTarget(margin: number, steps: number): number {
  const below = STOPS.findLastIndex((stop) => (steps > 0 ? stop <= margin : stop < margin));
  return STOPS[clamp(below + steps + (steps > 0 ? 0 : 1), 0, STOPS.length - 1)]!;
}
