/** Removes the error of binary arithmetic, as in 0.09999999999999998, and leaves any other number as it is. */
export function withoutNoise(value: number): number {
  const short = Number(value.toFixed(9));
  return (Math.abs(short - value) < 1e-12 ? short : value) + 0;
}
