import type { MouseEvent } from 'react';
import { inside, type Box } from '../../level/geometry.ts';

/** Not every phone counts taps in a click's `detail`. */
const DOUBLE_TAP_MS = 400;

/**
 * Beside the map, a press puts another button in the place of the one that was pressed: Upgrade for Build, or Call for
 * Start. The second half of a double tap or click is not meant for it.
 */
export function createSecondTapGuard(): (click: MouseEvent) => void {
  let first: { label: string | null; box: Box; time: number } | undefined;
  return (click) => {
    const { target, detail, timeStamp: time, clientX: x, clientY: y } = click;
    const button = target instanceof Element && detail > 0 ? target.closest('.game-side button') : null;
    const label = button?.getAttribute('aria-label') ?? null;
    const isSecond = first && (detail > 1 || time - first.time < DOUBLE_TAP_MS) && inside(first.box, { x, y });
    if (isSecond && label !== first?.label) click.stopPropagation();
    else first = button ? { label, box: button.getBoundingClientRect(), time } : undefined;
  };
}
