import type { Scalar } from '../../shape.ts';
import { LONGEST_SUM, valueOf, type Constants } from './amounts.ts';
import { isGroup, isSign, itemsOf, type Token } from './tokens.ts';

const DECLARES_CONSTANT = /^(const|constexpr|final|readonly|val)$/;
const CAPITALS = /^[A-Z][A-Z\d_]*$/;

/** The plain values that code gives to names, in its order, and those of its constants that are given only once. */
export function settingsIn(code: readonly Token[]): { settings: [string, Scalar][]; constants: Constants } {
  const settings: [string, Scalar][] = [];
  const constants = new Map<string, number>();
  const assigned = new Set<string>();

  function read(tokens: readonly Token[], at: number): void {
    const hasType = isSign(tokens[at], '=') && isSign(tokens[at - 2], ':') && !tokens[at - 1]!.startsLine;
    const values = valuesAfter(tokens, at);
    // As in `WIDTH, HEIGHT = 800, 600`.
    const places = values.map((_, index) => at + 1 - 2 * (values.length - index));
    const areSeveral =
      places.every((place) => tokens[place]?.kind === 'name' && isSign(tokens[place + 1], ',', '=')) &&
      !values.flat().some((token) => isSign(token, '='));
    if (values.length > 1 && areSeveral) values.forEach((value, index) => assign(tokens, at, places[index]!, value));
    else assign(tokens, at, hasType ? at - 3 : at - 1, values[0] ?? []);
  }

  function assign(tokens: readonly Token[], at: number, nameAt: number, written: Token[]): void {
    const name = tokens[nameAt]?.text ?? '';
    const number = valueOf(written, constants);
    if (Number.isFinite(number)) settings.push([name, number]);
    else if (written.length === 1 && !isGroup(written[0]!)) settings.push([name, written[0]!.text]);
    if (isSign(tokens[at], ':')) return;
    if (isConstant(tokens, nameAt) && !assigned.has(name) && Number.isFinite(number)) constants.set(name, number);
    else constants.delete(name);
    assigned.add(name);
  }

  function visit(tokens: readonly Token[]): void {
    tokens.forEach((token, at) => (isSign(token, '=', ':=', ':') ? read(tokens, at) : visit(token.inside)));
  }

  visit(code);
  return { settings, constants };
}

function valuesAfter(tokens: readonly Token[], at: number): Token[][] {
  const rest = tokens.slice(at + 1, at + 2 + LONGEST_SUM);
  const end = rest.findIndex((token) => token.startsLine || isSign(token, ';'));
  const line = end < 0 ? rest : rest.slice(0, end);
  const isTuple = line.length === 1 && line[0]!.kind === '(' && !line[0]!.text && isSign(tokens[at - 2], ',');
  return itemsOf(isTuple ? line[0]!.inside : line);
}

/** A `const x` is usually a function's own, so a name of one small letter does not count. */
function isConstant(tokens: readonly Token[], nameAt: number): boolean {
  const name = tokens[nameAt]?.text ?? '';
  const isDeclared = [tokens[nameAt - 2], tokens[nameAt - 1]].some((word) => DECLARES_CONSTANT.test(word?.text ?? ''));
  return CAPITALS.test(name) || (name.length > 1 && isDeclared);
}
