import type { Point } from '../../level/geometry.ts';
import { itemsOf } from '../../level/items.ts';
import { networkOf, spawnNodes, waypointOf } from '../../level/network.ts';
import type { Level } from '../../level/schema.ts';
import { counted, nameOf } from '../../level/wording.ts';
import { agree, inWords, placeText, sentence, type Account } from './account.ts';
import { ROUNDING } from './likeness.ts';
import { someMarkers } from './markers.ts';

type Placed = Point & { id: string };

/** A point on the map's very edge is on it. */
function isOff({ grid }: Level, { x, y }: Point): boolean {
  return Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y) < -0.5 - ROUNDING;
}

/** Tells of the spawns, exits, other waypoints and markers that were on the map and no longer are. */
export function tellOfOffMap(before: Level, after: Level, account: Account): void {
  const leaving = (olds: readonly Placed[]): ((item: Placed) => boolean) => {
    const wereOn = new Set(olds.filter((old) => !isOff(before, old)).map(({ id }) => id));
    return (item) => wereOn.has(item.id) && isOff(after, item);
  };
  const tell = (subject: string, count: number): void => {
    if (count > 0) account.losses.push(sentence(`${subject} ${agree(count, 'is', 'are')} now off the map.`));
  };

  const hasLeft = leaving(itemsOf(before, 'waypoint'));
  const ends = new Map([
    ...networkOf(after).nodes.flatMap((node) =>
      node.out.length > 0 ? [] : [[waypointOf(after, node), 'exit'] as const],
    ),
    ...spawnNodes(after).map((node) => [waypointOf(after, node), 'spawn'] as const),
  ]);
  for (const path of after.paths) {
    const off = path.waypoints.filter(hasLeft);
    const named = off.flatMap((point) => (ends.has(point) ? `the ${ends.get(point)} at ${placeText(point)}` : []));
    const others = off.filter((point) => !ends.has(point));
    const rest = `${counted(others.length, 'waypoint')} at ${inWords(others.map(placeText))}`;
    tell(`on the path ${nameOf(path)}, ${inWords(others.length > 0 ? [...named, rest] : named)}`, off.length);
  }
  const markers = (after.markers ?? []).filter(leaving(before.markers ?? []));
  tell(someMarkers(markers) + (markers.length > 2 ? ',' : ''), markers.length);
}
