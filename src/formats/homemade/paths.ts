import { distinctNames } from '../../level/distinctNames.ts';
import type { Properties } from '../../level/schema.ts';
import { sum } from '../../level/weights.ts';
import { counted } from '../../level/wording.ts';
import { groupBy } from '../collections.ts';
import type { FoundPath, FoundPoint } from '../import/survey.ts';
import { bare, withoutNumber } from '../import/vocabulary.ts';
import { listing, quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { RawList, RawPoint } from './findings.ts';
import { isContainer, namesLanes } from './words.ts';

/** A path on the ground runs this many times further along z than it climbs. */
const FLATNESS = 4;
const ON_GROUND =
  'The points lie on the XZ plane, so z was read as y. A height other than 0 is kept as the property "height".';
const THIRD_NUMBER =
  'The points have three numbers. The first two were read as x and y, and the third is kept as the property "z".';

/** It says neither that a list is a path nor that it is something else. */
const isNeutral = (name: string): boolean => isContainer(name) || /^(.{0,2}|pts|wps|level|map)$/.test(bare(name));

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
    (list) => list.meaning !== 'path' && (list.isInProgram || !isNeutral(withoutNumber(list.name))),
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
  if (namesakes > 1 && (isInProgram || !namesLanes(name)))
    report.warn(
      offset,
      () => `Took ${namesakes} lists called ${quote(name || 'Path')}. If they are of different levels, pick one.`,
    );
}

function sayLosses({ offset, points, losses = [] }: RawList, report: Report): void {
  const nested = [...new Set(points.flatMap((point) => point.nested ?? []))];
  if (nested.length > 0) report.warn(offset, () => `Left out what is nested in these points: ${listing(nested)}.`);
  for (const alike of groupBy(losses, ({ text }) => text)) {
    const { offset: first, text } = alike[0]!;
    const more = alike.length > 1 ? ` The same goes for ${counted(alike.length - 1, 'more place')}.` : '';
    report.warn(first, () => text + more);
  }
}

/** Whether three numbers are x, height and z, as in 3D engines, and not x, y and something else. */
function liesOnGround(lists: RawList[], report: Report): boolean {
  const solid = lists.filter(({ points }) => points.some(({ z }) => z !== undefined));
  const [first] = solid;
  if (!first) return false;
  const travel = (axis: 'y' | 'z'): number =>
    sum(
      solid.flatMap(({ points }) =>
        points.slice(1).map((to, at) => Math.abs((to[axis] ?? 0) - (points[at]![axis] ?? 0))),
      ),
    );
  const onGround = travel('z') > FLATNESS * travel('y');
  if (onGround || solid.some(({ points }) => points.some(({ z }) => z)))
    report.warn(first.offset, () => (onGround ? ON_GROUND : THIRD_NUMBER));
  return onGround;
}

function flatten(
  { z, key: _key, nested: _nested, ...point }: RawPoint,
  onGround: boolean,
  keepsThird: boolean,
): FoundPoint {
  if (z === undefined) return point;
  const third: Properties = onGround ? { height: point.y } : { z };
  return { ...point, y: onGround ? z : point.y, ...(keepsThird && { properties: { ...point.properties, ...third } }) };
}
