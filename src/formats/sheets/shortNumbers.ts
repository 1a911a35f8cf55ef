/** For the eye only: `23.333` for `23.3333333333333`. A small number keeps three digits that say something. */
export function shortNumbers(text: string): string {
  return text.replace(/(?<![\w.])\d+\.\d{5,}(?![\w.])/g, (long) => {
    const value = Number(long);
    return String(Number(value < 1 ? value.toPrecision(3) : value.toFixed(3)));
  });
}
