import { distinctNames } from '../../level/distinctNames.ts';
import type { Properties } from '../../level/schema.ts';
import { counted } from '../../level/wording.ts';
import type { FoundPath, FoundPoint } from '../import/survey.ts';
import { listing, quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { RawList, RawPoint } from './findings.ts';
import { bare, withoutNumber } from './words.ts';

/** Names that say neither that a list is a path nor that it is something else. */
const NEUTRAL =
  /^(.{0,2}|pts|wps?|(points?|nodes?|items?|coords|coordinates|positions|vertices|asset|data|level|map))$/;

/** Every list as a possible path. Whatever is doubtful about the likely ones is said. */
export function toPaths(lists: RawList[], likely: ReadonlySet<RawList>, report: Report): FoundPath[] {
  const onGround = liesOnGround(likely.size > 0 ? [...likely] : lists, report);
  sayDoubts([...likely], report);
  const distinct = distinctNames();
  return lists.map((list) => {
    const { name, origin, points, closed, fault } = list;
    if (fault && likely.has(list)) throw fault;
    if (fault) report.warn(fault.offset, () => `${fault.message} It was left out.`);
    if (likely.has(list) || list.meaning !== 'other') sayLosses(list, report);
    const keepsThird = points.some((point) => (onGround ? point.y : point.z));
    return {
      name: distinct(name.trim() || 'Path'),
      points: points.map((point) => flatten(point, onGround, keepsThird)),
      closed: closed ?? false,
      likely: likely.has(list),
      origin,
    };
  });
}

function sayDoubts(likely: RawList[], report: Report): void {
  const unnamed = likely.filter(
    (list) => list.meaning !== 'path' && (list.isInProgram || !NEUTRAL.test(bare(withoutNumber(list.name)))),
  );
  const names = [...new Set(unnamed.map(({ name }) => name || 'Path'))];
  if (unnamed[0])
    report.warn(
      unnamed[0].offset,
      () => `No list is named as a path, so it is a guess that enemies walk ${listing(names)}.`,
    );
  const { name = '', offset = 0, isInProgram } = likely[0] ?? {};
  const namesakes = likely.filter((list) => list.name === name).length;
  // In a level's own file, "paths" are its lanes. In a program they are as often one for each level.
  if (namesakes > 1 && (isInProgram || !/(path|route|lane|road|track)s$/i.test(name)))
    report.warn(
      offset,
      () => `Took ${namesakes} lists called ${quote(name || 'Path')}. If they are of different levels, pick one.`,
    );
}

function sayLosses({ offset, points, losses = [] }: RawList, report: Report): void {
  const nested = [...new Set(points.flatMap((point) => point.nested ?? []))];
  if (nested.length > 0) report.warn(offset, () => `Left out what is nested in these points: ${listing(nested)}.`);
  const offsets = new Map<string, number[]>();
  for (const loss of losses) if (!offsets.get(loss.text)?.push(loss.offset)) offsets.set(loss.text, [loss.offset]);
  for (const [text, [first, ...more]] of offsets)
    report.warn(first!, () =>
      more.length > 0 ? `${text} The same goes for ${counted(more.length, 'more place')}.` : text,
    );
}

/** Whether three numbers are x, height and z, as in 3D engines, and not x, y and something else. */
function liesOnGround(lists: RawList[], report: Report): boolean {
  const solid = lists.filter(({ points }) => points.some(({ z }) => z !== undefined));
  const [first] = solid;
  if (!first) return false;
  const travel = (axis: 'y' | 'z'): number => {
    let total = 0;
    for (const { points } of solid)
      points.forEach(
        (point, index) => (total += Math.abs((point[axis] ?? 0) - ((points[index - 1] ?? point)[axis] ?? 0))),
      );
    return total;
  };
  const onGround = travel('z') > 4 * travel('y');
  if (onGround)
    report.warn(
      first.offset,
      () =>
        'The points lie on the XZ plane, so z was read as y. A height other than 0 is kept as the property "height".',
    );
  else if (solid.some(({ points }) => points.some(({ z }) => z)))
    report.warn(
      first.offset,
      () =>
        'The points have three numbers. The first two were read as x and y, and the third is kept as the property "z".',
    );
  return onGround;
}

function flatten({ z, nested: _nested, ...point }: RawPoint, onGround: boolean, keepsThird: boolean): FoundPoint {
  if (z === undefined) return point;
  const third: Properties = onGround ? { height: point.y } : { z };
  return { ...point, y: onGround ? z : point.y, ...(keepsThird && { properties: { ...point.properties, ...third } }) };
}
