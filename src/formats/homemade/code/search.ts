import { parentNode, scalarNode, type TreeNode } from '../../read/tree.ts';
import { checkPointCount } from '../findings.ts';
import { gridsInNode } from '../grid/inNode.ts';
import { foldedGrid, isReadable, type RawGrid } from '../grid/rows.ts';
import type { Stated } from '../stated.ts';
import { isContainer, levelOf, meaningOf, namesLanes, namesMap } from '../words.ts';
import type { Constants } from './amounts.ts';
import { curveIn } from './curves.ts';
import { withArithmetic } from './factors.ts';
import { ADDS, Gathering, indexBefore, isList, namesOf, prepends, STARTS, type CodeList } from './lists.ts';
import { isRead, pairsIn, POINT_TYPE, pointIn, unreadPoint, type CodePoint } from './points.ts';
import { isGroup, isSign, itemsOf, type Token } from './tokens.ts';

const CURVE_TYPE = /spline|catmull|bezier/i;
/** `Vector3(0, 1, 0)` is a point, though `new int[] {0, 1, 0}` is a row of a grid. */
const NO_ROW = /vec|point|pos|float3|int3/i;

interface Place {
  name: string;
  level: string | undefined;
}

export interface CodeFindings {
  lists: CodeList[];
  grids: RawGrid[];
  /** The points that are in no list. */
  loose: CodePoint[];
  /** The first point of a likely path that is mostly worked out when the game runs. */
  computed?: CodePoint | undefined;
}

/** Walks through code and collects its lists of points and its grids. */
export function searchCode(code: Token[], constants: Constants, size: Stated, isPhaser: boolean): CodeFindings {
  const found: CodeFindings = { lists: [], grids: [], loose: [] };
  const findCount = (): number => found.lists.length + found.grids.length;
  const operands = new Set<Token>();
  let pointCount = 0;

  /** Keeps the lists among these tokens, and returns the points that are in none. */
  function search(tokens: readonly Token[], outer: Place, areValues: boolean): CodePoint[] {
    const gathering = new Gathering();
    for (const [index, item] of itemsOf(tokens, [',', ';']).entries()) {
      const names = namesOf(item);
      const countBefore = findCount();
      let hasPoint = false;
      for (const [at, token] of item.entries()) {
        const name = names[at]!;
        const level = outer.level ?? levelOf(name, outer.name, index);
        const listCount = found.lists.length;
        const points = operands.has(token) ? [] : pointsAt(item, at, { name: name || outer.name, level });
        gathering.endListsAt(token, item[at - 1], name);
        if (points.length === 1) points[0]!.key ??= indexBefore(item, at);
        gathering.add(name, points, prepends(token));
        const written = found.lists[listCount];
        if (name && written?.name === name && found.lists.length === listCount + 1) gathering.resume(written);
        hasPoint ||= points.length > 0;
      }
      // In "[start, (0, 2), (6, 2)]", the name stands for a point.
      const first = item[0]!;
      const mayBePoint = areValues && !names.at(-1) && (first.kind === 'name' || isGroup(first));
      if (mayBePoint && !hasPoint && findCount() === countBefore) gathering.add('', [unreadPoint(first)]);
    }
    return gathering.lists().flatMap((list) => keepIfList(list, outer));
  }

  /** Returns its point if it has only one. */
  function keepIfList(list: CodeList, outer: Place): CodePoint[] {
    const name = list.name || outer.name;
    if (isList(list)) {
      found.lists.push({ ...list, name, level: outer.level });
      return [];
    }
    if (list.points.length > 2 && meaningOf(name) === 'path')
      found.computed ??= list.points.find((point) => !isRead(point));
    const [point, another] = list.points.filter(isRead);
    return point && !another ? [{ ...point, name: point.name || list.name }] : [];
  }

  function pointsAt(tokens: readonly Token[], at: number, place: Place): CodePoint[] {
    const token = tokens[at]!;
    const grids = gridsIn(token, place.name, size);
    for (const grid of grids) found.grids.push({ ...grid, level: place.level });
    if (grids.some(isReadable)) return [];

    const curve = token.kind === '(' ? curveIn(token, constants, isPhaser) : undefined;
    if (curve) return curve;
    const mayBePoint = !token.text || token.kind === 'name' || token.kind === '{' || takesPoint(token);
    const written = mayBePoint ? pointIn(token, constants) : undefined;
    if (!written) return isGroup(token) ? pointsInside(token, place) : [];
    checkPointCount(++pointCount, token.offset);
    const result = withArithmetic(written, tokens, at, constants);
    for (const operand of result.operands) operands.add(operand);
    return [result.point];
  }

  function pointsInside(group: Token, place: Place): CodePoint[] {
    const { kind, text: callee, inside } = group;
    const countBefore = found.lists.length;
    const isOnePath = meaningOf(place.name) === 'path' && !namesLanes(place.name);
    const pairs = kind !== '(' && isOnePath ? pairsIn(group, constants) : undefined;
    if (pairs && pairs.length > 2) found.lists.push({ ...place, points: pairs });
    const areValues = !inside.some((token) => isSign(token, ';')) && !ADDS.test(callee);
    const points = search(inside, place, areValues);
    const lists = found.lists.slice(countBefore);
    const title = place.level && titleIn(group);
    if (title) for (const list of lists) if (isContainer(list.name)) list.title ??= title;
    if (CURVE_TYPE.test(callee))
      for (const list of lists)
        list.points[0]!.loss = `The points of this ${callee} were joined by straight legs, which only roughly follow it.`;
    const lacksPoint = takesPoint(group) && inside.length > 0 && points.length === 0 && lists.length === 0;
    return lacksPoint ? [unreadPoint(group)] : points;
  }

  found.loose = search(code, { name: '', level: undefined }, false);
  return found;
}

/** `Ford` in `{ name: 'Ford', … }`. */
function titleIn({ inside }: Token): string | undefined {
  const isTitle = ([key, , value]: Token[]): boolean => /^(name|title)$/i.test(key!.text) && value?.kind === 'text';
  return itemsOf(inside).find(isTitle)?.[2]?.text;
}

function takesPoint({ kind, text, inside }: Token): boolean {
  if (kind !== '(') return false;
  return POINT_TYPE.test(text) || ADDS.test(text) || (STARTS.test(text) && itemsOf(inside).length === 2);
}

/** Code has many lists of numbers and names, so only one that is called a map may be a run of cells. */
function gridsIn(token: Token, name: string, size: Stated): RawGrid[] {
  const { kind, text, inside, offset } = token;
  const runSize = namesMap(name) && kind !== '(' ? size : {};
  if (kind === 'text') return gridsInNode(scalarNode(name, offset, text), runSize, (index) => offset + index);
  const items = itemsOf(inside);
  const members = items.map((item) => item.at(-1)!);
  const areRows = members.every((row) => isGroup(row) && !NO_ROW.test(row.text));
  if (!areRows && !members.every((line) => line.kind === 'text')) {
    const run = foldedGrid(name, offset, items.map(written), runSize);
    return run ? [run] : [];
  }
  return gridsInNode(parentNode('list', name, offset, members.map(rowNode)), runSize);
}

function rowNode({ kind, text, inside, offset }: Token): TreeNode {
  if (kind === 'text') return scalarNode('', offset, text);
  const cells = itemsOf(inside).map((cell) => scalarNode('', offset, written(cell)));
  return parentNode('list', '', offset, cells);
}

function written(cell: Token[]): string {
  return cell.map((token) => (isGroup(token) ? token.text + token.kind : token.text)).join('');
}
