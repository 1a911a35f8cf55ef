import type { Scalar } from '../../shape.ts';
import { valueOf, type Constants } from './amounts.ts';
import { isSign, type Token } from './tokens.ts';

const DECLARES_CONSTANT = /^(const|constexpr|final|readonly|val)$/;
const LONGEST_VALUE = 30;

/**
 * The plain values that code gives to names, in its order. A constant is such a number that is given only once,
 * to a name in capitals or one that is declared constant.
 */
export function settingsIn(code: readonly Token[]): { settings: [string, Scalar][]; constants: Constants } {
  const settings: [string, Scalar][] = [];
  const constants = new Map<string, number>();
  const assigned = new Set<string>();

  function read(tokens: readonly Token[], at: number): void {
    // In "TILE: int = 32", the type stands between the name and its value.
    const nameAt =
      isSign(tokens[at], '=') && isSign(tokens[at - 2], ':') && !tokens[at - 1]!.startsLine ? at - 3 : at - 1;
    const name = tokens[nameAt]?.text ?? '';
    const rest = tokens.slice(at + 1, at + 1 + LONGEST_VALUE);
    const end = rest.findIndex((token) => token.startsLine || isSign(token, ';', ','));
    const written = end < 0 ? rest : rest.slice(0, end);
    const number = valueOf(written, constants);
    const word = written.length === 1 && written[0]!.kind !== 'group' ? written[0]!.text : undefined;
    if (Number.isFinite(number) || word) settings.push([name, Number.isFinite(number) ? number : word!]);
    if (isSign(tokens[at], ':')) return;
    const isConstant =
      /^[A-Z][A-Z\d_]*$/.test(name) ||
      (name.length > 1 &&
        tokens.slice(Math.max(0, nameAt - 2), nameAt).some(({ text }) => DECLARES_CONSTANT.test(text)));
    if (isConstant && !assigned.has(name) && Number.isFinite(number)) constants.set(name, number);
    else constants.delete(name);
    assigned.add(name);
  }

  function visit(tokens: readonly Token[]): void {
    tokens.forEach((token, at) => {
      if (isSign(token, '=', ':=', ':')) read(tokens, at);
      else visit(token.inside);
    });
  }

  visit(code);
  return { settings, constants };
}
