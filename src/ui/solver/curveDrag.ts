import type { PointerEvent } from 'react';
import { clamp } from '../../level/geometry.ts';
import { trackPointer } from '../primitives/trackPointer.ts';
import { marginAtHeight, type MarginScale } from './marginScale.ts';
import { nearestTarget } from './targetSteps.ts';

/** A place on the curve's plot: a wave's index, and a height from 0 to 1. */
export interface Spot {
  readonly index: number;
  readonly height: number;
}

export type Stroke = [index: number, target: number][];

/** The targets along a straight line, so that a quick hand skips no wave. The wave that it leaves keeps its own. */
export function strokeBetween(scale: MarginScale, from: Spot, to: Spot): Stroke {
  const waves = Math.max(1, Math.abs(to.index - from.index));
  return Array.from({ length: waves }, (_, i) => {
    const along = (a: number, b: number): number => a + ((b - a) * (i + 1)) / waves;
    return [
      Math.round(along(from.index, to.index)),
      nearestTarget(marginAtHeight(scale, along(from.height, to.height))),
    ];
  });
}

interface CurveDrag {
  plot: Element;
  waves: number;
  scale: MarginScale;
  onStroke: (stroke: Stroke) => void;
  onEnd: (isCancelled: boolean) => void;
}

/** Up and down moves one wave's target, and sideways draws the curve through every wave on the way. */
export function dragCurve(press: PointerEvent, { plot, waves, scale, onStroke, onEnd }: CurveDrag): void {
  const spotOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Spot => {
    const { left, bottom, width, height } = plot.getBoundingClientRect();
    const index = clamp(Math.floor(((clientX - left) / width) * waves), 0, waves - 1);
    return { index, height: (bottom - clientY) / height };
  };
  let last = spotOf(press);
  const drawTo = (spot: Spot): void => {
    onStroke(strokeBetween(scale, last, spot));
    last = spot;
  };
  // A click on a handle only gives it the keys.
  if (!(press.target as Element).closest('.target-handle')) drawTo(last);
  trackPointer(press, { move: (_, event) => drawTo(spotOf(event)), end: (outcome) => onEnd(outcome === 'cancel') });
}
