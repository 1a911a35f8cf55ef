const NUMBER = /^()(-?\d+(?:\.\d+)?)$/;
const NUMBERED = /^(.*\D)(\d+)$/s;

/**
 * What a column holds at any place, counted from its first given text. Two or more numbers at even steps go on, also
 * at the end of one word, as in `Round 1` and `Round 2`. Anything else repeats.
 */
export function seriesOf(texts: readonly string[]): (place: number) => string {
  const parts = texts.map((text) => NUMBER.exec(text) ?? NUMBERED.exec(text));
  const stem = parts[0]?.[1];
  const numbers = parts.map((part) => (part && part[1] === stem ? Number(part[2]) : NaN));
  const [first = NaN, second = NaN] = numbers;
  const decimals = Math.max(...parts.slice(0, 2).map((part) => part?.[2]!.split('.')[1]?.length ?? 0));
  const at = (place: number): number => Number((first + (second - first) * place).toFixed(Math.min(decimals, 20)));
  const isEven = second !== first && numbers.every((number, i) => at(i) === number);
  if (!isEven) return (place) => texts.at(place % texts.length)!;
  const digits = /^0\d+$/.test(parts[0]![2]!) ? parts[0]![2]!.length : 0;
  return (place) => stem + String(stem ? Math.abs(at(place)) : at(place)).padStart(digits, '0');
}
