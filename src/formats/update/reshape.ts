import { distance, nearestOnSegment } from '../../level/geometry.ts';
import { hasHandles } from '../../level/handles.ts';
import type { Path, Waypoint } from '../../level/schema.ts';
import { counted, figure, nameOf } from '../../level/wording.ts';
import { inWords, placeText, type Account } from './account.ts';
import { align, type Row } from './align.ts';
import { isWithinRounding, ROUNDING } from './likeness.ts';
import { withNewProperties } from './properties.ts';

export interface Reshaped {
  /** It still has the waypoints that are `gone`, so that their links can be handed on when they are removed. */
  path: Path;
  gone: string[];
  /** By the id of each waypoint of the map's path, the id that it has in the level. */
  ids: Map<string, string>;
  isReversed: boolean;
  isChanged: boolean;
}

type Rows = Row<Waypoint, Waypoint>[];

export function isLoop({ waypoints }: Path): boolean {
  return waypoints.length > 1 && waypoints.at(-1)!.links.some(({ to }) => to === waypoints[0]!.id);
}

/** What the designer has set on a waypoint that would go with it. */
function workOn(waypoint: Waypoint, before: Waypoint | undefined): string[] {
  const { wait, speedFactor, teleport, properties = {} } = waypoint;
  return [
    wait > 0 && `its wait of ${figure(wait)} s`,
    speedFactor !== (before?.speedFactor ?? 1) &&
      (speedFactor === 1 ? 'the return to normal speed' : `its speed factor of ${figure(speedFactor)}`),
    teleport && 'its teleport',
    hasHandles(waypoint) && 'its curve handles',
    Object.keys(properties).length > 0 && 'its properties',
  ].filter((text) => text !== false);
}

/** The waypoints that the map lacks but that lie on its line and do something there, as one that was added for a wait. */
function stopsOnTheWay(rows: Rows, loops: boolean, linkedTo: ReadonlySet<string>): Set<Waypoint> {
  const stops = new Set<Waypoint>();
  const corners = rows.flatMap(({ found }) => found ?? []);
  let passed = 0;
  let before: Waypoint | undefined;
  for (const { old, found } of rows) {
    if (found) passed++;
    const [from, to] = [corners[passed - 1], corners[loops ? passed % corners.length : passed]];
    const isOnLine = old && !found && from && to && distance(old, nearestOnSegment(old, from, to)) < 10 * ROUNDING;
    if (isOnLine && (workOn(old, before).length > 0 || old.links.length > 0 || linkedTo.has(old.id))) stops.add(old);
    before = old ?? before;
  }
  return stops;
}

/** The ways on from a path's end stay at its end, and a loop goes on closing at its start. */
function withEnds(old: Path, waypoints: Waypoint[], gone: ReadonlySet<string>): Waypoint[] {
  const kept = waypoints.filter(({ id }) => !gone.has(id));
  const [oldFirst, oldLast] = [old.waypoints[0]!, old.waypoints.at(-1)!];
  const [first, last] = [kept[0]!, kept.at(-1)!];
  if (oldLast.links.length === 0 || (last.id === oldLast.id && first.id === oldFirst.id)) return waypoints;
  const links = oldLast.links.map((link) => (link.to === oldFirst.id ? { ...link, to: first.id } : link));
  return waypoints.map((waypoint) => {
    if (waypoint.id === oldLast.id) return { ...waypoint, links: waypoint === last ? links : [] };
    return waypoint === last ? { ...waypoint, split: oldLast.split, links: [...waypoint.links, ...links] } : waypoint;
  });
}

/** Gives a path the points of the map's, and leaves each waypoint all else that it has. */
export function reshape(
  old: Path,
  found: Path,
  { nextId, linkedTo, isDirected }: { nextId: () => string; linkedTo: ReadonlySet<string>; isDirected?: boolean },
  account: Account,
): Reshaped {
  const loops = isLoop(old);
  const { rows, isReversed } = align(old.waypoints, found.waypoints, {
    isLoop: loops,
    mayReverse: loops || !isDirected,
  });
  const stops = stopsOnTheWay(rows, loops, linkedTo);
  const lastOld = rows.findLastIndex((row) => row.old);
  const name = nameOf(old);
  const ids = new Map<string, string>();
  const gone: string[] = [];
  let [moved, added] = [0, 0];
  let before: Waypoint | undefined;

  const waypoints = rows.map(({ old: was, found: now }, i): Waypoint => {
    const previous = before;
    if (was && (now || stops.has(was))) before = was;
    if (was && !now) {
      if (stops.has(was)) return was;
      gone.push(was.id);
      const work = workOn(was, previous);
      if (work.length > 0)
        account.losses.push(`The waypoint of ${name} at ${placeText(was)} is gone, and with it ${inWords(work)}.`);
      return was;
    }
    const { id, x, y, properties } = now!;
    ids.set(id, was?.id ?? nextId());
    if (!was) {
      added++;
      // Both halves of a leg are walked as the whole was.
      const { speedFactor, teleport } = previous && (i < lastOld || loops) ? previous : now!;
      return { ...now!, id: ids.get(id)!, speedFactor, teleport, links: [] };
    }
    const isMoved = !isWithinRounding(was, now!);
    if (isMoved) moved++;
    const title = `The waypoint of ${name} at ${placeText(now!)}`;
    return withNewProperties(isMoved ? { ...was, x, y } : was, properties, title, account);
  });

  const tally = Object.entries({ moved, added, removed: gone.length })
    .filter(([, count]) => count > 0)
    .map(([what, count], i) => `${i === 0 ? counted(count, 'waypoint') : count} ${what}`);
  if (tally.length > 0) account.changes.push(`The path ${name} has ${inWords(tally)}.`);
  if (isReversed) account.notes.push(`The path ${name} keeps its direction. In the map it runs the other way.`);
  const isSame = tally.length === 0 && waypoints.every((waypoint, i) => waypoint === old.waypoints[i]);
  const shaped = isSame ? old : { ...old, waypoints: withEnds(old, waypoints, new Set(gone)) };
  const path = withNewProperties(shaped, found.properties, `The path ${name}`, account);
  return { path, gone, ids, isReversed, isChanged: tally.length > 0 };
}
