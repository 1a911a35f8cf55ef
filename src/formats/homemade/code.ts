import type { Report } from '../read/report.ts';
import { arithmeticAround } from './codeArithmetic.ts';
import { pointInGroup, scale, sharedFactor, toRawPoint, type CodePoint } from './codePoints.ts';
import { isSign, itemsOf, tokenise, type Token } from './codeTokens.ts';
import { checkPointCount, type Findings } from './findings.ts';
import { cellsOfLine, gridOf, type GridRow, type RawGrid } from './gridRows.ts';
import { meaningOf, withoutNumber } from './words.ts';

const POINT_TYPE = /vec|point|^(v2|v|p|pt|pos|position|coord|cell|node|float[23]|int[23]|ccp|offset|tuple|make_pair)$/i;
const ADDS = /^(add\w*|push\w*|append|enqueue|emplace_back|insert|(move|line)To)$/i;

interface CodeList {
  name: string;
  points: CodePoint[];
}

/** Points and grids in pasted code. It is only read: nothing in it is run. */
export function readCode(code: string, report: Report): Findings {
  const lists: CodeList[] = [];
  const grids: RawGrid[] = [];
  const misfits: RawGrid[] = [];
  /** Points that scale or shift another, and are no place of their own. */
  const operands = new Set<Token>();
  let pointCount = 0;

  /** Adds the lists among these tokens, and returns the points that are in none. */
  function search(tokens: readonly Token[], outerName: string): CodePoint[] {
    const byName = new Map<string, CodePoint[]>();
    let name = '';
    let typeFollows = false;
    tokens.forEach((token, at) => {
      if (token.startsLine) typeFollows = false;
      if (isSign(token, ';', ',')) [name, typeFollows] = ['', false];
      if (isSign(token, ':', '=', ':=')) {
        if (!typeFollows) name = nameBefore(tokens, at);
        typeFollows = token.text === ':';
      }
      if (token.kind === 'name' && ADDS.test(token.text) && isSign(tokens[at - 1], '.'))
        name = nameBefore(tokens, at - 1);
      const points = token.kind === 'group' ? inGroup(tokens, at, name || outerName) : zeroAt(tokens, at);
      if (points.length === 0) return;
      const gathered = byName.get(name) ?? [];
      for (const point of points) gathered.push(point);
      byName.set(name, gathered);
    });

    // Single points called p1, p2 and so on are one list.
    const merged = new Map<string, CodePoint[]>();
    for (const [key, points] of byName) {
      const stem = points.length === 1 && !byName.has(withoutNumber(key)) ? withoutNumber(key) : key;
      if (!merged.get(stem)?.push(...points)) merged.set(stem, points);
    }
    return [...merged].flatMap(([key, points]) => {
      if (points.length > 1) lists.push({ name: key || outerName, points });
      return points.length > 1 ? [] : points;
    });
  }

  function inGroup(tokens: readonly Token[], at: number, name: string): CodePoint[] {
    const group = tokens[at];
    if (!group || operands.has(group)) return [];
    const grid = gridOf(name, group.offset, rowsIn(group) ?? []);
    if (grid?.misfit) misfits.push(grid);
    else if (grid) {
      grids.push(grid);
      return [];
    }
    const callee = calleeOf(tokens, at);
    const isPointType = POINT_TYPE.test(callee);
    const point =
      callee === '' || isPointType || ADDS.test(callee) || group.text === '{' ? pointInGroup(group) : undefined;
    if (!point) {
      const before = lists.length + grids.length;
      const points = search(group.inside, name);
      const amongPoints =
        callee === '' && group.inside.some(({ kind }) => kind === 'number') && isSign(tokens[at - 1], ',');
      const foundNothing = points.length === 0 && before === lists.length + grids.length;
      if (foundNothing && (amongPoints || (isPointType && group.text === '(' && group.inside.length > 0)))
        report.warn(group.offset, () => 'This point was left out: it is not two or three plain numbers.');
      return points;
    }
    checkPointCount(++pointCount, group.offset);
    const { factors, operands: used, unread } = arithmeticAround(tokens, at);
    for (const factor of factors) scale(point, factor);
    for (const operand of used) operands.add(operand);
    if (unread) report.warn(unread.offset, () => 'This arithmetic on a point was left out.');
    return [point];
  }

  const { tokens: all, cut } = tokenise(code);
  const loose = search(all, '');
  if (lists.length === 0 && grids.length === 0 && loose.length > 1) lists.push({ name: '', points: loose });
  else
    for (const { offset } of loose)
      report.warn(offset, () => 'This point was left out: it is not in a list of two or more.');

  if (cut && lists.length === 0 && grids.length === 0) throw cut;
  if (cut) report.warn(cut.offset, () => `${cut.message} Check that no points are missing.`);

  const stated = sharedFactor(lists.flatMap(({ points }) => points));
  const found = lists.map(({ name, points }) => ({
    name,
    origin: 'points in code',
    offset: points[0]?.offset ?? 0,
    meaning: meaningOf(name),
    points: points.map((point) => toRawPoint(point, stated !== undefined)),
  }));
  return { lists: found.toSorted((a, b) => a.offset - b.offset), grids: [...grids, ...misfits], stated: stated ?? {} };
}

/** `path` in `path =`, `path[2] =` and `path[][] =`. */
function nameBefore(tokens: readonly Token[], at: number): string {
  const token = tokens.slice(Math.max(0, at - 3), at).findLast(({ kind }) => kind !== 'group');
  return token?.kind === 'name' || token?.kind === 'text' ? token.text : '';
}

/** The name that a group is the arguments of: `Vector2` in `Vector2(`, `Vector2.new(` and `Vector2::new(`. */
function calleeOf(tokens: readonly Token[], at: number): string {
  const before = tokens[at - 1];
  if (before?.kind !== 'name' || tokens[at]?.startsLine) return '';
  if (!/^(new|of|create)$/i.test(before.text)) return before.text;
  return isSign(tokens[at - 2], '.', '::') ? (tokens[at - 3]?.text ?? '') : '';
}

/** `Vector2.Zero`, which often starts a path. */
function zeroAt(tokens: readonly Token[], at: number): CodePoint[] {
  const [type, token] = [tokens[at - 2]?.text ?? '', tokens[at]];
  if (token?.text.toLowerCase() !== 'zero' || !isSign(tokens[at - 1], '.', '::') || !POINT_TYPE.test(type)) return [];
  return [
    {
      amounts: Array.from({ length: type.includes('3') ? 3 : 2 }, () => ({ value: 0, factor: '' })),
      offset: token.offset,
      properties: [],
    },
  ];
}

/** The rows of `{{0, 1, 0}, {0, 1, 0}}` or `["010", "010"]`. */
function rowsIn(group: Token): GridRow[] | undefined {
  const rows: GridRow[] = [];
  for (const item of itemsOf(group.inside)) {
    const row = item.at(-1);
    if (!row || POINT_TYPE.test(item.at(-2)?.text ?? '')) return undefined;
    const cells =
      row.kind === 'text'
        ? cellsOfLine(row.text)
        : itemsOf(row.inside).map((cell) =>
            cell
              .map(({ text }) => text)
              .join('')
              .toUpperCase(),
          );
    if (!cells || cells.length < 2) return undefined;
    rows.push({ cells, offset: row.offset });
  }
  return rows;
}
