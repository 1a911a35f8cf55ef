import { saysEnd, saysStart } from '../import/vocabulary.ts';
import { quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { RawList, RawPoint, Single } from './findings.ts';
import { bare, numberIn } from './words.ts';

// What a file says of the order of a walk, besides the order in which its points are written.

const ORDER = /^((way)?point|path)?(order|seq|sequence)$/;
/** An index may as well be a cell's, so it counts only where it numbers the points with no gap. */
const INDEX = /^((way)?point|path)?(index|idx|number|step)$/;
const NEXT = /^next((way)?point|node)?(id)?$/;
const ID = /^(id|name)$/;

interface Order {
  field: string;
  /** Undefined where the field does not put all the points in one row. */
  points: RawPoint[] | undefined;
  closed?: boolean;
}

function fieldLike(points: RawPoint[], name: RegExp): string | undefined {
  const [first, second] = points;
  return Object.keys({ ...first?.properties, ...second?.properties }).find((key) => name.test(bare(key)));
}

function byNumber(points: RawPoint[]): Order | undefined {
  const field = fieldLike(points, ORDER) ?? fieldLike(points, INDEX);
  if (field === undefined) return undefined;
  const numberOf = (point: RawPoint): number => numberIn(point.properties?.[field]) ?? NaN;
  const numbers = points.map(numberOf);
  if (numbers.includes(NaN) || new Set(numbers).size < points.length) return undefined;
  const sorted = points.toSorted((a, b) => numberOf(a) - numberOf(b));
  const hasNoGap = numberOf(sorted.at(-1)!) - numberOf(sorted[0]!) === points.length - 1;
  return hasNoGap || ORDER.test(bare(field)) ? { field, points: sorted } : undefined;
}

function byReference(points: RawPoint[]): Order | undefined {
  const [field, idField] = [fieldLike(points, NEXT), fieldLike(points, ID)];
  if (field === undefined) return undefined;
  const byId = new Map(points.map((point, at) => [String(idField ? point.properties?.[idField] : at), point]));
  const nextOf = (point: RawPoint): RawPoint | undefined => byId.get(String(point.properties?.[field]));
  const reached = new Set(points.map(nextOf));
  const walked = new Set([points.find((point) => !reached.has(point)) ?? points[0]!]);
  // A set visits what is added while it is iterated.
  for (const point of walked) walked.add(nextOf(point) ?? point);
  if (walked.size < points.length) return { field, points: undefined };
  return { field, points: [...walked], closed: nextOf([...walked].at(-1)!) === points[0] };
}

export function inStatedOrder(list: RawList, report: Report): RawList {
  const order = list.meaning === 'other' ? undefined : (byReference(list.points) ?? byNumber(list.points));
  if (!order) return list;
  const { field, points, closed } = order;
  if (!points)
    report.warn(list.offset, () => `${quote(field)} does not lead through all the points. File order is a guess.`);
  else if (points.some((point, at) => point !== list.points[at]))
    report.warn(list.offset, () => `The points were put in the order that ${quote(field)} gives.`);
  return { ...list, points: points ?? list.points, closed: list.closed || closed };
}

/** A level's one path may list only the waypoints between a start and an end that stand beside it. */
export function betweenEnds(
  lists: RawList[],
  singles: Single[],
  report: Report,
): { lists: RawList[]; singles: Single[] } {
  const [path, rival] = lists.filter(({ meaning }) => meaning === 'path');
  const ends = [saysStart, saysEnd].flatMap((says) => singles.find(({ name }) => says(name)) ?? []);
  const [start, end] = ends;
  if (!path || rival || path.isInProgram || !start || !end) return { lists, singles };
  const isApart = ({ x, y, z }: RawPoint): boolean => z === undefined && ends.every((at) => at.x !== x || at.y !== y);
  if (!path.points.every(isApart)) return { lists, singles };
  report.warn(start.offset, () => `Guessed that enemies walk from ${quote(start.name)} to ${quote(end.name)}.`);
  const points = [{ x: start.x, y: start.y }, ...path.points, { x: end.x, y: end.y }];
  return {
    lists: lists.map((list) => (list === path ? { ...path, points } : list)),
    singles: singles.filter((single) => !ends.includes(single)),
  };
}
