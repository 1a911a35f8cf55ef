import { boundsOf, distance, samePlace } from '../../level/geometry.ts';
import type { FoundMarker, FoundPath, FoundPoint } from '../import/survey.ts';
import { isScenery, saysEnd, saysStart } from '../import/vocabulary.ts';
import { quote } from '../message.ts';
import type { Sequence } from './sequences.ts';
import { saysOtherMover } from './words.ts';

/** As a share of a path's reach. An object this near an end only marks it. */
const NEAR = 0.01;

/**
 * Many games spawn enemies at one object and end at another, with the waypoints between. Only their scripts know, so
 * the longer path is added to `paths` as one to pick, and the sequence's own path tells of it.
 */
export function offerEnds({ members }: Sequence, index: number, paths: FoundPath[], spots: FoundMarker[]): void {
  const path = paths[index]!;
  if (path.closed) return;
  const { left, top, right, bottom } = boundsOf(path.points);
  const beyond = (end: FoundPoint, name: string, says: (name: string) => boolean): FoundMarker[] => {
    if (end.sameAs || says(name)) return [];
    const [nearest] = spots
      .filter((spot) => says(spot.name) && !isScenery(spot.name) && !saysOtherMover(spot.name))
      .toSorted((a, b) => distance(a, end) - distance(b, end));
    return nearest && distance(nearest, end) > NEAR * Math.max(right - left, bottom - top) ? [nearest] : [];
  };
  const start = beyond(path.points[0]!, members[0]!.name, saysStart);
  const goal = beyond(path.points.at(-1)!, members.at(-1)!.name, saysEnd);
  if (start.length + goal.length === 0) return;

  const pointAt = ({ x, y }: FoundMarker): FoundPoint => ({ x, y });
  const points = [...start.map(pointAt), ...path.points.map((point) => ({ ...point })), ...goal.map(pointAt)];
  const isSame = (other: FoundPath): boolean =>
    other.points.length === points.length && other.points.every((point, i) => samePlace(point, points[i]!));
  const name = [...start, path, ...goal].map((part) => part.name).join('+');
  const longer = paths.find(isSame) ?? { ...path, name, points, likely: false, origin: 'with its start or goal' };
  if (!paths.includes(longer)) paths.push(longer);
  longer.insteadOf = index;

  const claims = [
    ...start.map((spot) => `start at ${quote(spot.name)}`),
    ...goal.map((spot) => `end at ${quote(spot.name)}`),
  ];
  const advice = `Enemies may ${claims.join(' and ')}, off the path ${quote(path.name)}. If they do, pick ${quote(longer.name)}.`;
  path.caveats = [advice, ...(path.caveats ?? [])];
}
