import { quote } from '../../message.ts';
import { Refusal } from '../../read/report.ts';
import type { Stated } from '../stated.ts';
import { numberIn } from '../words.ts';
import { factorOf, LONGEST_SUM, type Amount, type Constants } from './amounts.ts';
import { pointIn, type CodePoint } from './points.ts';
import { isGroup, isSign, type Token } from './tokens.ts';

// What points are multiplied by. A factor stays apart from its numbers, since it may be the tile size.

const SCALES = /^(mult?|multiply(Scalar)?|scaled?|scl|times)$/i;
const SMALLEST_FACTOR_OF_TILES = 4;

interface Operation {
  multiplies: boolean;
  operand: Token;
}

/** Applies `32 * V(2, 0)`, `V(2, 0) * TILE` or `V(2, 0).scale(32)`. Also gives the operands, which are no places. */
export function withArithmetic(
  point: CodePoint,
  tokens: readonly Token[],
  at: number,
  constants: Constants,
): { point: CodePoint; operands: Token[] } {
  const operations = [...operationsBefore(tokens, at), ...operationsAfter(tokens, at)];
  // "(2, 0) - (2, 5)" is two points of a path.
  const operands = operations
    .filter(({ multiplies, operand }) => multiplies || operand.text)
    .map(({ operand }) => operand);
  let { amounts, loss } = point;
  for (const { multiplies, operand } of operations) {
    const factor = multiplies && (factorOf(operand, constants) ?? evenFactorOf(operand, constants));
    if (!factor) {
      loss = 'This arithmetic on a point was left out.';
      break;
    }
    amounts = amounts.map((amount) => times(amount, factor, point.offset));
  }
  return { point: { ...point, amounts, loss }, operands };
}

function* operationsBefore(tokens: readonly Token[], point: number): Generator<Operation> {
  for (let at = point - 2; at >= Math.max(0, point - LONGEST_SUM) && isTimes(tokens, at + 1); at -= 2)
    yield { multiplies: !isSign(tokens[at - 1], '/'), operand: tokens[at]! };
}

function* operationsAfter(tokens: readonly Token[], point: number): Generator<Operation> {
  for (let at = point + 1; at < Math.min(tokens.length, point + LONGEST_SUM); at++) {
    const operand = tokens[at]!;
    const before = tokens[at - 1]!;
    const isMethod = operand.owner === before || isSign(before, ':');
    if (operand.kind === 'sign' && before.kind !== 'sign') continue;
    if (isMethod && SCALES.test(operand.text)) yield { multiplies: true, operand: { ...operand, text: '' } };
    else if (isTimes(tokens, at - 1)) yield { multiplies: true, operand };
    else if (isSign(before, '+', '-', '/') && !before.startsLine) yield { multiplies: false, operand };
    else return;
  }
}

/** A star that starts a line between two points is a list's bullet. */
function isTimes(tokens: readonly Token[], at: number): boolean {
  const isBullet = tokens[at]?.startsLine && [tokens[at - 1], tokens[at + 1]].every((next) => next && isGroup(next));
  return isSign(tokens[at], '*') && !isBullet;
}

/** `new Vector2(32, 32)` scales as 32 does. */
function evenFactorOf(operand: Token, constants: Constants): string | undefined {
  const amounts = pointIn(operand, constants)?.amounts ?? [];
  const isEven = amounts.every(({ value, factor }) => value === amounts[0]!.value && !factor);
  return isEven ? amounts[0]?.value.toString() : undefined;
}

/** Of two factors, the larger stays one and the smaller is multiplied out, unless both could be the tile size. */
function times({ value, factor }: Amount, by: string, offset: number): Amount {
  if (factor === '') return { value, factor: by };
  const size = (written: string): number => numberIn(written) ?? Infinity;
  const [smaller, larger] = size(factor) > size(by) ? [by, factor] : [factor, by];
  const areBothTiles = size(larger) === Infinity && size(smaller) >= SMALLEST_FACTOR_OF_TILES;
  if (areBothTiles) return { value, factor: `${factor} * ${by}` };
  return { value: multipliedOut({ value, factor: smaller }, offset), factor: larger };
}

export function multipliedOut({ value, factor }: Amount, offset: number): number {
  const product = factor === '' || value === 0 ? value : value * (numberIn(factor) ?? NaN);
  if (Number.isFinite(product)) return product;
  throw new Refusal(
    `Only some coordinates are multiplied by ${quote(factor)}, so its value is needed. Write a number in its place.`,
    offset,
  );
}

/** A factor that every coordinate shares is the tile size. Factors of width and height make the numbers fractions. */
export function sharedFactor(points: readonly CodePoint[]): Stated | undefined {
  const factorsOn = (axis: number): string[] =>
    points.flatMap(({ amounts }) => (amounts[axis]?.value ? amounts[axis].factor : []));
  const isMapSide = (factors: string[], side: RegExp): boolean =>
    factors.length > 0 && factors.every((factor) => side.test(factor) && !/tile|cell/i.test(factor));
  if (isMapSide(factorsOn(0), /width$|^w$/i) && isMapSide(factorsOn(1), /height$|^h$/i)) return { units: 'fractions' };
  const [factor, another] = new Set([0, 1, 2].flatMap(factorsOn));
  if (!factor || another !== undefined) return undefined;
  const tileSize = numberIn(factor);
  if (tileSize === undefined) return { units: 'cells', factor: 'tileSize' };
  const isTileSize = Number.isInteger(tileSize) && tileSize >= SMALLEST_FACTOR_OF_TILES;
  return isTileSize ? { units: 'cells', tileSize, factor: tileSize } : undefined;
}
