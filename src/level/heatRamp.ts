/** Dark to bright, so that the order shows without telling hues apart. */
export const HEAT_RAMP = [
  [46, 28, 96],
  [160, 44, 120],
  [240, 110, 60],
  [255, 226, 110],
];

/** The red, green and blue of a part of the greatest heat, from 0 to 1. */
export function heatColor(part: number): number[] {
  const along = Math.min(part, 0.999) * (HEAT_RAMP.length - 1);
  const [from, to] = [HEAT_RAMP[Math.floor(along)]!, HEAT_RAMP[Math.floor(along) + 1]!];
  return from.map((channel, i) => channel + (to[i]! - channel) * (along % 1));
}
