import { counted } from '../../level/wording.ts';
import type { Survey } from '../import/survey.ts';
import { listing, quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { RawList, RawPoint, Single } from './findings.ts';
import { roleOfName, type Role } from './grid/legend.ts';
import { isRoad, type SurveyedGrid } from './grid/survey.ts';

// A point in no list, such as `"start": [0, 2]`, may be where a path or a grid's road starts or ends.

type Trace = NonNullable<Survey['trace']>;

/** In a program, only a point that is written this near to a path, in characters, is taken to belong to it. */
const NEAR = 200;

const called = (role: Role, singles: Single[]): Single[] => singles.filter(({ name }) => roleOfName(name) === role);

/** A level's one path may list only the waypoints between its ends. Also gives the points that are left. */
export function betweenEnds(lists: RawList[], singles: Single[], report: Report): [RawList[], Single[]] {
  const [path, rival] = lists.filter(({ meaning }) => meaning === 'path');
  const [[start], [end]] = [called('start', singles), called('exit', singles)];
  if (!path || rival || !start || !end) return [lists, singles];
  const ends = [start, end];
  if (path.isInProgram && ends.some(({ offset }) => Math.abs(offset - path.offset) > NEAR)) return [lists, singles];
  const isApart = ({ x, y, z }: RawPoint): boolean => z === undefined && ends.every((at) => at.x !== x || at.y !== y);
  if (!path.points.every(isApart)) return [lists, singles];
  report.warn(start.offset, () => `Guessed that enemies walk from ${quote(start.name)} to ${quote(end.name)}.`);
  const points = [{ x: start.x, y: start.y }, ...path.points, { x: end.x, y: end.y }];
  return [
    lists.map((list) => (list === path ? { ...path, points } : list)),
    singles.filter((single) => !ends.includes(single)),
  ];
}

/** For a grid that marks no ends of its own. */
export function withEnds({ starts, exits }: Trace, singles: Single[], map: SurveyedGrid): Trace {
  const onRoad = singles.filter((point) => isRoad(map, point));
  return {
    starts: starts.length > 0 ? starts : called('start', onRoad),
    exits: exits.length > 0 ? exits : called('exit', onRoad),
  };
}

export function sayUnused(singles: Single[], trace: Trace | undefined, report: Report): void {
  const ends = new Set(trace && [...trace.starts, ...trace.exits]);
  const unused = singles.filter((point) => !ends.has(point));
  const [first] = unused;
  const names = listing([...new Set(unused.map(({ name }) => name))].filter(Boolean));
  const count = counted(unused.length, 'point');
  if (first) report.warn(first.offset, () => `Left out ${count} in no list of two or more${names && `: ${names}`}.`);
}
