export const LARGEST_MARGIN = 100;

/** The factors on health that a margin can be: round numbers at most 1% apart. A place in this list is a rung. */
export const FACTORS: readonly number[] = [
  ...[10_000, 1000, 100, 10].flatMap((divisor) => {
    const decade: number[] = [];
    for (let first = 1; first < 10; first++)
      for (let rest = 0; rest < 100; rest += first) decade.push((first * 100 + rest) / divisor);
    return decade;
  }),
  LARGEST_MARGIN,
];

export const TOP_RUNG = FACTORS.length - 1;
export const RUNG_OF_ONE = FACTORS.indexOf(1);
/** Not even the lowest factor. */
export const NO_RUNG = -1;

export function marginAt(rung: number): number {
  return FACTORS[rung] ?? 0;
}

/** A rung that passes where the next does not. It strides out from a guess and then halves the gap. */
export function edgeRung(passes: (rung: number) => boolean, guess: number, stride: number): number {
  let [low, high] = [NO_RUNG, TOP_RUNG + 1];
  for (let rung = Math.max(0, guess); high - low > 1; stride *= 2) {
    if (passes(rung)) low = rung;
    else high = rung;
    if (high > TOP_RUNG) rung = Math.min(low + stride, TOP_RUNG);
    else rung = low === NO_RUNG ? Math.max(high - stride, 0) : (low + high) >> 1;
  }
  return low;
}
