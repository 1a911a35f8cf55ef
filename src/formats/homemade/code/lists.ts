import { groupBy } from '../../collections.ts';
import { withoutNumber } from '../../import/vocabulary.ts';
import { addsCurve } from './curves.ts';
import { isRead, type CodePoint } from './points.ts';
import { isGroup, isSign, itemsOf, type Token } from './tokens.ts';

// Which list a point in code belongs to: the one whose name it is given or added to.

export const ADDS = /^(add\w*|push\w*|append(left)?|unshift|enqueue|emplace_back|insert|(move|line)_?To)$/i;
/** These start a path afresh, at the point that they are given if any. */
export const STARTS = /^(path|move_?To|beginPath|clear\w*)$/i;
const APPENDS = /^(add|push|push_back|append|enqueue|emplace_back)$/i;
const PREPENDS = /^(unshift|push_front|appendleft|addFirst)$/i;
const EMPTIES = /^(beginPath|clear\w*)$/i;
const CLOSES = /^close(Path)?$/i;
const OTHER_BRANCH = /^(case|elif|elseif|else|def|func|function)$/;

export interface CodeList {
  name: string;
  /** What its level is called, where its own name is only `path` or the like. */
  title?: string | undefined;
  level?: string | undefined;
  points: CodePoint[];
  closed?: boolean;
}

/** For each token of a statement, the name that it is given or added to. Empty where there is none. */
export function namesOf(tokens: readonly Token[]): string[] {
  let name = '';
  /** As between the signs of `path: Array<Point> =`. */
  let isInType = false;
  return tokens.map((token, at) => {
    if (token.startsLine) isInType = false;
    if (startsStatement(tokens, at)) name = '';
    if (isSign(token, ':', '=', ':=')) {
      if (!isInType) name = nameBefore(tokens, at);
      isInType = token.text === ':';
    }
    name = pathBuiltBy(token) || name;
    return name;
  });
}

/** In a language without semicolons, only a new line shows it. */
function startsStatement(tokens: readonly Token[], at: number): boolean {
  const { startsLine, owner } = tokens[at]!;
  return startsLine && tokens[at - 1]?.kind !== 'sign' && (owner?.kind === 'name' || isSign(tokens[at + 1], ':'));
}

/** `path` in `path =`, `path[2] =`, `path[][] =` and `["path"] =`. */
function nameBefore(tokens: readonly Token[], at: number): string {
  const last = tokens[at - 1];
  const key = last?.kind === '[' ? last.inside[0] : undefined;
  if (key?.kind === 'text') return key.text;
  const token = last && isGroup(last) && !last.text ? tokens[at - 2] : last;
  return !token || token.kind === 'sign' || token.kind === 'number' ? '' : token.text;
}

/** `3` in `path[3] = …`, `[3] = …` and `3: …`. */
export function indexBefore(tokens: readonly Token[], at: number): string | undefined {
  const key = isSign(tokens[at - 1], '=', ':') ? tokens[at - 2] : undefined;
  const [index, more] = key?.kind === '[' ? key.inside : [key];
  return index?.kind === 'number' && !more ? index.text : undefined;
}

export function prepends({ kind, text, inside }: Token): boolean {
  return kind === '(' && (PREPENDS.test(text) || (/^insert$/i.test(text) && inside[0]?.text === '0'));
}

function builds({ kind, text }: Token): boolean {
  return kind === '(' && (ADDS.test(text) || EMPTIES.test(text) || CLOSES.test(text) || addsCurve(text));
}

/** `path` in `path.lineTo(…)` and in Lua's `table.insert(path, …)`. A chain of calls goes on with the same path. */
function pathBuiltBy(call: Token): string | undefined {
  const { owner, inside } = call;
  if (!owner || owner.kind === 'sign' || !builds(call)) return undefined;
  if (owner.text === 'table') return inside[0]?.text;
  const isChained = builds(owner) || (owner.kind === '(' && STARTS.test(owner.text));
  return isChained ? undefined : owner.text;
}

function appends({ text, owner, inside }: Token): boolean {
  return APPENDS.test(text) || (owner?.text === 'table' && text === 'insert' && itemsOf(inside).length === 2);
}

/** Sorts the points between one pair of brackets into lists. */
export class Gathering {
  private readonly all: CodeList[] = [];
  private readonly open = new Map<string, CodeList>();
  private readonly written = new Set<CodeList>();

  /** A list that is written out in its own brackets goes on with the calls that append to it. */
  resume(list: CodeList): void {
    this.open.set(list.name, list);
    this.written.add(list);
  }

  add(name: string, points: readonly CodePoint[], atStart = false): void {
    if (points.length === 0) return;
    const list = this.open.get(name) ?? { name, points: [] };
    if (!this.open.has(name)) this.all.push(list);
    this.open.set(name, list);
    if (atStart) for (const point of points.toReversed()) list.points.unshift(point);
    else for (const point of points) list.points.push(point);
  }

  /** After `path.clear()`, `path = []` or `else`, what is added to a name is another list. */
  endListsAt(token: Token, before: Token | undefined, name: string): void {
    if (token.kind !== 'text' && OTHER_BRANCH.test(token.text)) this.open.clear();
    const list = this.open.get(name);
    if (!list || !isGroup(token)) return;
    if (CLOSES.test(token.text)) list.closed = true;
    const isEmptied = isSign(before, '=') && token.kind !== '(' && !token.text && token.inside.length === 0;
    const isOver = this.written.has(list) && !appends(token) && !prepends(token);
    if (list.closed || isEmptied || isOver || STARTS.test(token.text)) this.open.delete(name);
  }

  /** Single points called p1, p2 and so on are one list. */
  lists(): CodeList[] {
    const names = new Set(this.all.map(({ name }) => name));
    const isNumbered = ({ name, points }: CodeList): boolean => points.length === 1 && !names.has(withoutNumber(name));
    return groupBy(this.all, (list) => (isNumbered(list) ? withoutNumber(list.name) : list)).map((group) => {
      const first = group[0]!;
      if (!isNumbered(first)) return first;
      return { name: withoutNumber(first.name), points: group.flatMap(({ points }) => points) };
    });
  }
}

/** A call's arguments may hold a colour and a place, or two places among much else. */
export function isList({ points }: CodeList): boolean {
  const read = points.filter(isRead);
  const isMixed = read.length === 2 && read[0]!.amounts.length !== read[1]!.amounts.length;
  return read.length > 1 && read.length > points.length / 2 && !isMixed;
}
