import { counted } from '../../level/wording.ts';
import { bare, mentions } from '../import/vocabulary.ts';
import { listing, quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { Numbering, RawList, RawPoint } from './findings.ts';
import { endNamed, meaningOf, numberIn } from './words.ts';

// What a file says of the order of a walk, besides the order in which its points are written.

const ORDER = /^((way)?point|path)?(order|seq|sequence)$/;
/** An index may as well be a cell's, so it counts only where it numbers the points with no gap. */
const INDEX = /^((way)?point|path)?(index|idx|number|step)$/;
const NEXT = /^next((way)?point|node)?(id)?$/;
const ID = /^(id|name)$/;
const KIND = /^(point|node|object)?(type|kind|role|category|tag)$/;
/** Unlike water or a bridge, these are never a stretch of a path. */
const standsAside = mentions('tower turret build buildable slot spot tree rock bush decor decoration prop obstacle');

interface Order {
  /** What gives it, as a message says that. */
  source: string;
  /** Undefined where the field does not put all the points in one row. */
  points: RawPoint[] | undefined;
  closed?: boolean;
}

export const linksOn = (field: string): boolean => NEXT.test(bare(field));

export function inStatedOrder(whole: RawList, report: Report): RawList {
  if (whole.meaning === 'other' && !whole.numbering) return whole;
  const list = onlyWaypoints(whole, report);
  const order =
    byReference(list) ?? byNumber(list.points, numberingOf(list.points) ?? list.numbering) ?? byKey(list.points);
  if (!order) {
    doubtIds(list, report);
    return withEndsOutermost(list, report);
  }
  const { source, points, closed } = order;
  if (!points)
    report.warn(
      list.offset,
      () => `${source.replace(/^t/, 'T')} does not lead through all the points. File order is a guess.`,
    );
  else if (points.some((point, at) => point !== list.points[at]))
    report.warn(list.offset, () => `The points were put in the order that ${source} gives.`);
  return { ...list, points: points ?? list.points, closed: list.closed || closed };
}

function fieldLike([first, second]: RawPoint[], name: RegExp): string | undefined {
  return Object.keys({ ...first?.properties, ...second?.properties }).find((key) => name.test(bare(key)));
}

/** Of a list that mixes kinds of things, as a `type` column does. */
function onlyWaypoints(list: RawList, report: Report): RawList {
  const { points, numbering, offset } = list;
  const field = fieldLike(points, KIND);
  if (field === undefined) return list;
  const kinds = points.map(({ properties }) => String(properties?.[field] ?? ''));
  const isWalked = (kind: string): boolean => meaningOf(kind) === 'path' || endNamed(kind) !== undefined;
  const isAside = (kind: string): boolean => standsAside(kind) && !isWalked(kind);
  const kept = <T>(items: T[]): T[] => items.filter((_, at) => !isAside(kinds[at]!));
  if (kept(kinds).length < 2) return list;
  const aside = kinds.filter(isAside);
  const unknown = kept(kinds).filter((kind) => kind && !isWalked(kind));
  const whose = (some: string[]): string =>
    `${counted(some.length, 'point')} whose ${quote(field)} is ${listing([...new Set(some)])}`;
  if (aside.length > 0) report.warn(offset, () => `Left out ${whose(aside)}.`);
  if (unknown.length > 0 && kinds.some((kind) => meaningOf(kind) === 'path'))
    report.warn(offset, () => `Guessed that enemies also walk through ${whose(unknown)}.`);
  return { ...list, points: kept(points), numbering: numbering && { ...numbering, numbers: kept(numbering.numbers) } };
}

function withEndsOutermost(list: RawList, report: Report): RawList {
  const field = fieldLike(list.points, KIND);
  const marked = (end: ReturnType<typeof endNamed>): RawPoint[] =>
    list.points.filter(({ properties, key }) => endNamed(String((field ? properties?.[field] : key) ?? '')) === end);
  const [starts, exits] = [marked('start'), marked('exit')];
  if (starts.length > 1 || exits.length > 1) {
    report.warn(list.offset, () => 'Several points are marked as a start or an end. One path through all is a guess.');
    return list;
  }
  const points = [...starts, ...marked(undefined), ...exits];
  if (list.closed || points.every((point, at) => point === list.points[at])) return list;
  report.warn(list.offset, () => 'Guessed that the points marked as a start or an end belong at the ends of the path.');
  return { ...list, points };
}

/** The 3 of `3` or `WP3`, and otherwise NaN. */
function serialIn(label: unknown): number {
  return numberIn(label) ?? Number(/^\D*(\d+)$/.exec(String(label))?.[1]);
}

/** An id or a name may record only when a point was made, so it is not followed. */
function doubtIds({ points, offset }: RawList, report: Report): void {
  const field = [/^id$/, /^(name|label)$/]
    .flatMap((name) => fieldLike(points, name) ?? [])
    .find((name) => {
      const numbers = points.map(({ properties }) => serialIn(properties?.[name])).filter(Number.isFinite);
      return new Set(numbers).size === numbers.length && numbers.some((number, at) => number > numbers[at + 1]!);
    });
  const advice = 'File order was kept. To follow the numbers, give them in a field called "order".';
  if (field) report.warn(offset, () => `The numbers in ${quote(field)} disagree with the file's order. ${advice}`);
}

function byKey(points: RawPoint[]): Order | undefined {
  const numbers = points.map(({ key }) => serialIn(key));
  // Repeated elements such as <Vector2> all have one number.
  if (numbers.includes(NaN) || new Set(numbers).size === 1) return undefined;
  return { ...byNumber(points, { field: '', numbers })!, source: 'the numbering' };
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
  const source = quote(field);
  if (numbers.includes(NaN) || new Set(numbers).size < points.length) return { source, points: undefined };
  const places = [...points.keys()].sort((a, b) => numbers[a]! - numbers[b]!);
  return { source, points: places.map((at) => points[at]!) };
}

function byReference({ points, numbering }: RawList): Order | undefined {
  const [field, idField] = [fieldLike(points, NEXT), fieldLike(points, ID)];
  if (field === undefined) return undefined;
  const source = quote(field);
  const keys = new Set(points.map(({ key }) => key));
  const areKeyed =
    keys.size === points.length && points.some(({ properties }) => keys.has(String(properties?.[field])));
  const ids = points.map(({ properties, key }, at) =>
    areKeyed ? key : idField ? properties?.[idField] : (numbering?.numbers[at] ?? at),
  );
  const byId = new Map(points.map((point, at) => [String(ids[at]), point]));
  const nextOf = (point: RawPoint): RawPoint | undefined => byId.get(String(point.properties?.[field]));
  const reached = new Set(points.map(nextOf));
  const walked = new Set([points.find((point) => !reached.has(point)) ?? points[0]!]);
  // A set visits what is added while it is iterated.
  for (const point of walked) walked.add(nextOf(point) ?? point);
  if (walked.size < points.length) return { source, points: undefined };
  return { source, points: [...walked], closed: nextOf([...walked].at(-1)!) === points[0] };
}
