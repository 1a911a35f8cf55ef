import { LARGEST_MARGIN } from '../../balance/solver/ladder.ts';
import { heightOf, scaleFor } from '../solver/marginScale.ts';

/** By the top of the scale. They are few, as the chart is low in a low window. */
const TICKS: Record<number, number[]> = {
  2: [1, 2],
  3: [1, 2, 3],
  5: [1, 2, 5],
  10: [1, 3, 10],
  30: [1, 5, 30],
  100: [1, 10, 100],
};
/** A margin of so many times the usual one would flatten the others. */
const OUTLIER_FACTOR = 4;
/** The part of the height that is left to the scale, where some margins lie above it. */
const HEIGHT_UNDER_OUTLIERS = 0.8;

interface ChartScale {
  ticks: number[];
  isAbove: (margin: number) => boolean;
  /** From 0 at the bottom to 1 at the top. */
  yOf: (margin: number) => number;
}

/** Fits the usual margins. Those of levels that are far easier lie in a line above it. */
export function campaignScale(margins: readonly number[]): ChartScale {
  const measured = margins.filter((margin) => margin < LARGEST_MARGIN).toSorted((a, b) => a - b);
  const usual = Math.max(1, measured[(measured.length - 1) >> 1] ?? 1);
  const near = measured.filter((margin) => margin <= OUTLIER_FACTOR * usual);
  const scale = scaleFor(near, [0.7, 0.5, 0.25], Object.keys(TICKS).map(Number));
  const isAbove = (margin: number): boolean => margin > scale.high;
  const room = margins.some(isAbove) ? HEIGHT_UNDER_OUTLIERS : 1;
  return {
    ticks: TICKS[scale.high]!,
    isAbove,
    yOf: (margin) => (isAbove(margin) ? 1 : room * heightOf(scale, margin)),
  };
}
