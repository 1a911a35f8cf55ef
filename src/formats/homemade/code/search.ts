import { checkPointCount } from '../findings.ts';
import type { RawGrid } from '../grid/rows.ts';
import type { Stated } from '../stated.ts';
import { levelOf, meaningOf } from '../words.ts';
import { amountOf, type Constants } from './amounts.ts';
import { arithmeticAround } from './arithmetic.ts';
import { curveCall, isWholeCurve } from './curves.ts';
import { Gathering, isList, type CodeList } from './Gathering.ts';
import { gridsInToken } from './grids.ts';
import { isRead, pointInGroup, scale, unreadPoint, type CodePoint } from './points.ts';
import { calleeOf, isSign, itemsOf, nameBefore, type Token } from './tokens.ts';

const POINT_TYPE =
  /vec|point|(pos|position|location|coord|coordinate)$|^(v2|v|p|pt|cell|node|float[23]|int[23]|ccp|offset|tuple|pair|make_pair)$/i;
const ADDS = /^(add\w*|push\w*|append|enqueue|emplace_back|insert|(move|line)_?To)$/i;
/** These start a path afresh, at the point that they are given if any. */
const STARTS = /^(path|move_?To|beginPath|clear\w*)$/i;
const OTHER_BRANCH = /^(case|elif|elseif|else|def|func|function)$/;
const CURVE_TYPE = /spline|catmull|bezier/i;

interface Place {
  name: string;
  level: string | undefined;
}

/** Walks through code and collects its lists of points and its grids. */
export class CodeSearch {
  readonly lists: CodeList[] = [];
  readonly grids: RawGrid[] = [];
  /** The first point of a likely path that is mostly worked out when the game runs. */
  computed: CodePoint | undefined;
  private readonly constants: Constants;
  private readonly size: Stated;
  private readonly isPhaser: boolean;
  /** Points that scale or shift another, and are no place of their own. */
  private readonly operands = new Set<Token>();
  private pointCount = 0;

  constructor(constants: Constants, size: Stated, isPhaser: boolean) {
    this.constants = constants;
    this.size = size;
    this.isPhaser = isPhaser;
  }

  /** Adds the lists among these tokens, and returns the points that are in none. */
  search(tokens: readonly Token[], outer: Place, isLiteral = false): CodePoint[] {
    const gathering = new Gathering();
    let [name, typeFollows, item, itemStart, foundInItem] = ['', false, 0, 0, false];
    for (const [at, token] of tokens.entries()) {
      if (token.startsLine) typeFollows = false;
      if (startsStatement(tokens, at)) name = '';
      if (token.kind === 'name' && OTHER_BRANCH.test(token.text)) gathering.endAll();
      if (isSign(token, ':', '=', ':=') && !isMethod(tokens, at + 1)) {
        if (!typeFollows) name = nameBefore(tokens, at);
        typeFollows = token.text === ':';
      }
      if (isMethod(tokens, at)) name = receiverOf(tokens, at) || name;
      if (token.kind === 'group') {
        const callee = calleeOf(tokens, at);
        if (STARTS.test(callee) || /^close(Path)?$/i.test(callee)) gathering.end(name, /^close/i.test(callee));
        else if (token.inside.length === 0 && isSign(tokens[at - 1], '=')) gathering.end(name);
      }

      const count = this.lists.length + this.grids.length;
      const level = outer.level ?? levelOf(name, outer.name, item, () => titleIn(token));
      const points = this.pointsAt(tokens, at, { name: name || outer.name, level });
      gathering.add(name, points);
      foundInItem ||= points.length > 0 || count < this.lists.length + this.grids.length;

      if (!isSign(token, ';', ',') && at < tokens.length - 1) continue;
      const first = tokens[itemStart]!;
      if (isLiteral && !name && !foundInItem && (first.kind === 'name' || first.kind === 'group'))
        gathering.add(name, [unreadPoint(first)]);
      [name, typeFollows, item, itemStart, foundInItem] = ['', false, item + 1, at + 1, false];
    }
    return gathering.lists().flatMap((list) => this.take(list, outer));
  }

  private take(list: CodeList, outer: Place): CodePoint[] {
    const name = list.name || outer.name;
    if (isList(list)) {
      this.lists.push({ ...list, name, level: outer.level ?? levelOf(name) });
      return [];
    }
    const read = list.points.filter(isRead);
    if (list.points.length > 2 && meaningOf(name) === 'path') this.computed ??= list.points.find((p) => !isRead(p));
    return read.length === 1 ? [{ ...read[0]!, name: read[0]!.name || list.name }] : [];
  }

  private pointsAt(tokens: readonly Token[], at: number, place: Place): CodePoint[] {
    const token = tokens[at]!;
    if (token.kind === 'name') return zeroAt(tokens, at);
    if ((token.kind !== 'group' && token.kind !== 'text') || this.operands.has(token)) return [];
    const grids = gridsInToken(token, place.name, this.size);
    for (const grid of grids) this.grids.push({ ...grid, level: place.level });
    if (token.kind === 'text' || grids.some(({ misfit }) => !misfit)) return [];

    const callee = token.text === '[' && /^(vec|listOf|return)$/.test(calleeOf(tokens, at)) ? '' : calleeOf(tokens, at);
    const curved = this.curveAt(token, callee);
    if (curved) return curved;
    const isPointCall = token.text === '(' && (POINT_TYPE.test(callee) || ADDS.test(callee));
    const mayBePoint = isPointCall || callee === '' || STARTS.test(callee) || token.text === '{';
    const point = mayBePoint && pointInGroup(token, this.constants, POINT_TYPE.test(callee) && !callee.includes('3'));
    if (point) return [this.withArithmetic(point, tokens, at)];

    const count = this.lists.length;
    const isRun = token.text !== '(' && meaningOf(place.name) === 'path' && !/paths$|routes$/i.test(place.name);
    const run = isRun ? this.pairsIn(token) : undefined;
    if (run && run.length > 2) this.lists.push({ ...place, points: run });
    const isLiteral = !token.inside.some((inner) => isSign(inner, ';')) && !ADDS.test(callee);
    const points = this.search(token.inside, place, isLiteral);
    if (CURVE_TYPE.test(callee))
      for (const list of this.lists.slice(count))
        list.points[0]!.loss = `The points of this ${callee} were joined by straight legs, which only roughly follow it.`;
    const wantsPoint = isPointCall || (STARTS.test(callee) && itemsOf(token.inside).length === 2);
    const isUnread = wantsPoint && token.inside.length > 0 && points.length === 0 && count === this.lists.length;
    return isUnread ? [unreadPoint(token)] : points;
  }

  private withArithmetic(point: CodePoint, tokens: readonly Token[], at: number): CodePoint {
    checkPointCount(++this.pointCount, point.offset);
    const { factors, operands, unread } = arithmeticAround(tokens, at);
    for (const factor of factors) scale(point, String(this.constants.get(factor.replace(/.*[.:]/, '')) ?? factor));
    for (const operand of operands) this.operands.add(operand);
    return unread ? { ...point, loss: 'This arithmetic on a point was left out.' } : point;
  }

  /** What a call such as `cubicBezierTo`, or Godot's `add_point` with handles, adds to its path. */
  private curveAt(call: Token, callee: string): CodePoint[] | undefined {
    const curve = curveCall(callee);
    if (!curve && !/^add_?point$/i.test(callee)) return undefined;
    const pairs = this.pairsIn(call);
    const [point, ...others] = pairs ?? this.argumentsOf(call) ?? [];
    if (!curve) return point && others.length > 0 && !pairs ? [{ ...point, handles: others }] : undefined;
    // Given plain numbers, Phaser takes the end before the control points.
    const points = point && curve([point, ...others], this.isPhaser && /Bezier/.test(callee) && pairs !== undefined);
    return (
      points ?? [{ ...unreadPoint(call), loss: `The curve of this ${callee} was left out: the path runs straight on.` }]
    );
  }

  /** The points of `0, 2, 6, 2`. */
  private pairsIn({ inside, offset }: Token): CodePoint[] | undefined {
    const amounts = itemsOf(inside).map((item) => amountOf(item, this.constants));
    if (amounts.length % 2 === 1 || !amounts.every((amount) => amount !== undefined)) return undefined;
    return amounts.flatMap((x, at) => (at % 2 === 0 ? { amounts: [x, amounts[at + 1]!], offset } : []));
  }

  /** Arguments that are all points, or one list of points. */
  private argumentsOf(call: Token): CodePoint[] | undefined {
    const [list] = call.inside;
    const isOneList = call.inside.length === 1 && list!.text === '[';
    const points = itemsOf(isOneList ? list!.inside : call.inside).map((item) => {
      const at = item.findIndex((token, place) => token.kind === 'group' || zeroAt(item, place).length > 0);
      const point = item[at] && (zeroAt(item, at)[0] ?? pointInGroup(item[at], this.constants));
      return point && isRead(point) ? this.withArithmetic(point, item, at) : undefined;
    });
    return points.every((point) => point !== undefined) ? points : isOneList ? this.pairsIn(list!) : undefined;
  }
}

/** In a language without semicolons, only a new line shows it. */
function startsStatement(tokens: readonly Token[], at: number): boolean {
  const { startsLine, kind } = tokens[at]!;
  return startsLine && kind === 'name' && tokens[at - 1]?.kind !== 'sign' && isSign(tokens[at + 1], '.', ':');
}

/** Whether the name at `at` is called on a path, as in `path.lineTo(` or Lua's `path:add(`. */
function isMethod(tokens: readonly Token[], at: number): boolean {
  const { text = '' } = tokens[at] ?? {};
  const builds =
    ADDS.test(text) || (curveCall(text) && !isWholeCurve(text)) || /^(clear\w*|close(Path)?|beginPath)$/i.test(text);
  return Boolean(builds) && isSign(tokens[at - 1], '.', ':', '>') && tokens[at + 1]?.text === '(';
}

/** Empty in a chain of calls, which goes on with the same path. */
function receiverOf(tokens: readonly Token[], at: number): string {
  const name = nameBefore(tokens, isSign(tokens[at - 1], '>') ? at - 2 : at - 1);
  if (name === 'table') return itemsOf(tokens[at + 1]!.inside)[0]?.at(-1)?.text ?? '';
  return tokens[at - 2]?.text === '(' && isMethodOrStart(tokens, at - 3) ? '' : name;
}

function isMethodOrStart(tokens: readonly Token[], at: number): boolean {
  return isMethod(tokens, at) || STARTS.test(tokens[at]?.text ?? '');
}

/** `Vector2.Zero`, which often starts a path. */
function zeroAt(tokens: readonly Token[], at: number): CodePoint[] {
  const [type, token] = [tokens[at - 2]?.text ?? '', tokens[at]!];
  if (token.text.toLowerCase() !== 'zero' || !isSign(tokens[at - 1], '.', '::') || !POINT_TYPE.test(type)) return [];
  const amounts = Array.from({ length: type.includes('3') ? 3 : 2 }, () => ({ value: 0, factor: '' }));
  return [{ amounts, offset: token.offset }];
}

function titleIn({ inside }: Token): string | undefined {
  return inside.find((token, at) => token.kind === 'text' && /^(name|title)$/i.test(inside[at - 2]?.text ?? ''))?.text;
}
