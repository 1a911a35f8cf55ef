import { clamp } from '../../level/geometry.ts';

/** In pixels. `padding` lies above and below the waves. */
export const HEIGHTS = { ruler: 18, steps: 30, chart: 52, margins: 84, padding: 2 };
const ROW = { least: 15, roomy: 19, most: 21 };

/** `spare` parts are shown only where the waves leave room for them. */
export type Claim = 'none' | 'spare' | 'asked';

export interface Claims {
  steps: Claim;
  chart: Claim;
  /** The waves' margins take the place of the chart. */
  margins: boolean;
}

export interface Room {
  /** The height of a wave's header, and of a clip. */
  row: number;
  steps: boolean;
  chart: boolean;
}

/** The pixels that go to what was asked for. */
export function askedHeight({ steps, chart, margins }: Claims): number {
  return (steps === 'asked' ? HEIGHTS.steps : 0) + (margins ? HEIGHTS.margins : chart === 'asked' ? HEIGHTS.chart : 0);
}

/** Shares out the timeline's height. The waves come first, and their rows get thinner before they scroll. */
export function shareRoom(height: number, rows: number, claims: Claims): Room {
  let left = height - HEIGHTS.ruler - 2 * HEIGHTS.padding - askedHeight(claims);
  const grant = (part: 'steps' | 'chart'): boolean => {
    if (claims[part] !== 'spare' || left - HEIGHTS[part] < rows * ROW.roomy) return claims[part] === 'asked';
    left -= HEIGHTS[part];
    return true;
  };
  const [steps, chart] = [grant('steps'), claims.margins || grant('chart')];
  return { steps, chart, row: clamp(Math.floor(left / rows), ROW.least, ROW.most) };
}
