import { quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { Numbering, RawList, RawPoint } from './findings.ts';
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

export function inStatedOrder(list: RawList, report: Report): RawList {
  if (list.meaning === 'other' && !list.numbering) return list;
  const order = byReference(list) ?? byNumber(list.points, numberingOf(list.points) ?? list.numbering);
  if (!order) return list;
  const { field, points, closed } = order;
  if (!points)
    report.warn(list.offset, () => `${quote(field)} does not lead through all the points. File order is a guess.`);
  else if (points.some((point, at) => point !== list.points[at]))
    report.warn(list.offset, () => `The points were put in the order that ${quote(field)} gives.`);
  return { ...list, points: points ?? list.points, closed: list.closed || closed };
}

function fieldLike([first, second]: RawPoint[], name: RegExp): string | undefined {
  return Object.keys({ ...first?.properties, ...second?.properties }).find((key) => name.test(bare(key)));
}

function numberingOf(points: RawPoint[]): Numbering | undefined {
  const field = fieldLike(points, ORDER) ?? fieldLike(points, INDEX);
  if (field === undefined) return undefined;
  const numbers = points.map(({ properties }) => numberIn(properties?.[field]) ?? NaN);
  const sorted = numbers.toSorted((a, b) => a - b);
  const hasNoGap = sorted.every((number, at) => number === sorted[0]! + at);
  return hasNoGap || ORDER.test(bare(field)) ? { field, numbers } : undefined;
}

function byNumber(points: RawPoint[], numbering: Numbering | undefined): Order | undefined {
  if (!numbering) return undefined;
  const { field, numbers } = numbering;
  if (numbers.includes(NaN) || new Set(numbers).size < points.length) return { field, points: undefined };
  const places = [...points.keys()].sort((a, b) => numbers[a]! - numbers[b]!);
  return { field, points: places.map((at) => points[at]!) };
}

function byReference({ points, numbering }: RawList): Order | undefined {
  const [field, idField] = [fieldLike(points, NEXT), fieldLike(points, ID)];
  if (field === undefined) return undefined;
  const ids = points.map(({ properties }, at) => (idField ? properties?.[idField] : (numbering?.numbers[at] ?? at)));
  const byId = new Map(points.map((point, at) => [String(ids[at]), point]));
  const nextOf = (point: RawPoint): RawPoint | undefined => byId.get(String(point.properties?.[field]));
  const reached = new Set(points.map(nextOf));
  const walked = new Set([points.find((point) => !reached.has(point)) ?? points[0]!]);
  // A set visits what is added while it is iterated.
  for (const point of walked) walked.add(nextOf(point) ?? point);
  if (walked.size < points.length) return { field, points: undefined };
  return { field, points: [...walked], closed: nextOf([...walked].at(-1)!) === points[0] };
}
