import { isUnpaid } from '../../balance/unpaidStep.ts';
import { fateOf, passedAt, type StepTime } from '../../editor/stepTimes.ts';
import type { Step } from '../../level/schema.ts';

/** Pixels from one step to the next, at the least. */
export const CHIP = 24;
/** The pixels that the length of a wait takes to write, and with its cause. */
export const ROOM_FOR = { seconds: 34, words: 104 };

/** A step on its strip, in pixels from time zero. */
export interface Chip {
  /** The moment that it stands for, in seconds. */
  time: number;
  /** Where that is. The chip starts there unless the ones before it are in the way. */
  pin: number;
  left: number;
  /** The time for which it waited for gold. */
  wait: { from: number; to: number } | undefined;
}

/** Steps run in order, so they share one row. Those that never run queue up behind the stuck one and its label. */
export function layOutSteps(steps: readonly Step[], times: readonly StepTime[], scale: number, limit: number): Chip[] {
  let [free, reached] = [0, 0];
  return times.map((each, i): Chip => {
    const { due } = each;
    const shown = [passedAt(each), due, steps[i]!.at].find(Number.isFinite)!;
    const time = (reached = Math.max(reached, Math.min(limit, shown)));
    const left = Math.max(free, time * scale);
    free = left + CHIP + (isUnpaid(each) ? ROOM_FOR.words : 0);
    const until = fateOf(each) === 'never' ? limit : time;
    return {
      time,
      pin: time * scale,
      left,
      wait: due < until || isUnpaid(each) ? { from: due * scale, to: Math.max(due, until) * scale } : undefined,
    };
  });
}

/** The index of a step that is dragged by so many pixels: past every other whose middle its own has passed. */
export function indexAfterDrag(chips: readonly Chip[], from: number, by: number): number {
  const left = chips[from]!.left + by;
  return chips.filter((chip, i) => i !== from && chip.left < left).length;
}
