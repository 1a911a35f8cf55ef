import { TARGETS } from '../../balance/solver/curves.ts';
import { LARGEST_MARGIN } from '../../balance/solver/ladder.ts';
import { clamp } from '../../level/geometry.ts';

/** A logarithmic axis of margins, on which twice as hard is always the same distance. */
export interface MarginScale {
  readonly low: number;
  readonly high: number;
}

/** From 0 at the bottom to 1 at the top. */
export function heightOf({ low, high }: MarginScale, margin: number): number {
  return Math.log(clamp(margin, low, high) / low) / Math.log(high / low);
}

export function marginAtHeight({ low, high }: MarginScale, height: number): number {
  return low * (high / low) ** clamp(height, 0, 1);
}

/** For charts and tables, which have no room for "or more". */
export function shortMargin(margin: number): string {
  return margin >= LARGEST_MARGIN ? `≥${LARGEST_MARGIN}×` : `${margin}×`;
}

export function percent(part: number): string {
  return `${(part * 100).toFixed(2)}%`;
}

/** The narrowest scale with round ends that holds these margins, or else the widest. A margin of 0 lies at its foot. */
export function scaleFor(margins: readonly number[], lows: readonly number[], highs: readonly number[]): MarginScale {
  return {
    low: lows.find((low) => margins.every((margin) => margin === 0 || margin > low)) ?? lows.at(-1)!,
    high: highs.find((high) => margins.every((margin) => margin <= high)) ?? highs.at(-1)!,
  };
}

/** The axis of the timeline's chart. It has room under 1× for the label of a wave that lies there. */
export function chartScaleFor(margins: readonly number[]): MarginScale {
  return scaleFor(margins, [margins.some((margin) => margin < 1) ? 0.25 : 0.7], [2, 3, 5, 10]);
}

/** The axis of the curve holds every target. A margin far from them runs off its end, rather than flatten the curve. */
export function curveScaleFor(targets: readonly number[], margins: readonly number[]): MarginScale {
  const near = margins.filter((margin) => margin > 0.25 && margin <= 10);
  return scaleFor([...targets, ...near], [0.5, 0.25, TARGETS.least], [5, 10, 20, TARGETS.most]);
}
