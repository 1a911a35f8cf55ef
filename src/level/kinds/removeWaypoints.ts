import { mendedAround } from '../cubics.ts';
import { hasHandles } from '../handles.ts';
import type { Level, Link, Path, Waypoint } from '../schema.ts';
import { inARow, withoutRepeats } from '../weights.ts';
import { counted, namesOf } from '../wording.ts';
import type { Edited } from './definition.ts';
import { PATHS, WAYPOINTS, mapShared, unassignGroups } from './lists.ts';

/** Each waypoint that stays, with those whose ways out it takes over, itself among them, in walking order. */
type Rows = Map<Waypoint, Waypoint[]>;

/** A fork goes to the waypoint before it, unless enemies merge in between: they must still reach it. */
function rowsOf({ waypoints }: Path, gone: ReadonlySet<string>, merges: ReadonlySet<string>): Rows {
  const rows: Rows = new Map();
  let behind: Waypoint[] | undefined;
  let waiting: Waypoint[] = [];
  for (const waypoint of waypoints) {
    if (!gone.has(waypoint.id)) {
      rows.set(waypoint, (behind = [...waiting, waypoint]));
      waiting = [];
    } else (!behind || waiting.length > 0 || merges.has(waypoint.id) ? waiting : behind).push(waypoint);
  }
  for (const waypoint of waiting) behind?.push(waypoint);
  return rows;
}

/** For each waypoint that goes, where links to it now lead: to the next that stays on its path, or else the last. */
function newTargets(paths: Path[], gone: ReadonlySet<string>, deletedPaths: ReadonlySet<string>): Map<string, string> {
  const targets = new Map<string, string>();
  for (const { waypoints } of paths) {
    let heir = waypoints.findLast(({ id }) => !gone.has(id));
    for (const waypoint of heir ? waypoints.toReversed() : []) {
      if (gone.has(waypoint.id)) targets.set(waypoint.id, heir!.id);
      else heir = waypoint;
    }
  }
  // A path of one waypoint is only a bend in a link, which is straight without it.
  for (const { id, waypoints } of paths) {
    const [only] = waypoints;
    if (waypoints.length !== 1 || deletedPaths.has(id) || !gone.has(only!.id) || only!.links.length !== 1) continue;
    const { to } = only!.links[0]!;
    const target = gone.has(to) ? targets.get(to) : to;
    if (target !== undefined) targets.set(only!.id, target);
  }
  return targets;
}

/** Keeps a curve as near as it can to what it was, where a waypoint goes from between two that stay. */
function withCurvesMended(path: Path, gone: ReadonlySet<string>): Path {
  let waypoints: Waypoint[] | undefined;
  path.waypoints.forEach((waypoint, i, all) => {
    if (!gone.has(waypoint.id) || !hasHandles(waypoint)) return;
    if ([all[i - 1], all[i + 1]].some((beside) => !beside || gone.has(beside.id))) return;
    waypoints ??= [...all];
    [waypoints[i - 1], waypoints[i + 1]] = mendedAround(waypoints[i - 1]!, waypoint, all[i + 1]!);
  });
  return waypoints ? { ...path, waypoints } : path;
}

/** A junction that goes hands its ways to a neighbour, so that every branch stays attached and keeps its share. */
export function removeWaypoints(level: Level, gone: ReadonlySet<string>, pathIds: Iterable<string> = []): Edited {
  const emptied = new Set(pathIds);
  const targets = newTargets(level.paths, gone, emptied);
  const merges = new Set(WAYPOINTS.all(level).flatMap(({ links }) => links.map(({ to }) => to)));
  const straightened: Path[] = [];
  let [moved, lost, deadEnds] = [0, 0, 0];

  function relinked(heir: Waypoint, row: Waypoint[], next: Waypoint | undefined): Waypoint {
    const isTouched = ({ id, links }: Waypoint): boolean => links.some(({ to }) => gone.has(id) || gone.has(to));
    const isCutOff = !next && row.at(-1)!.links.length === 0 && row.some(({ links }) => links.length > 0);
    if (isCutOff) deadEnds++;
    if (!row.some(isTouched)) return heir;
    const redirected = (from: string, link: Link): Link | [] => {
      if (!gone.has(from) && !gone.has(link.to)) return link;
      const to = gone.has(link.to) ? targets.get(link.to) : link.to;
      if (to === undefined || to === heir.id || to === next?.id) lost++;
      else moved++;
      return to === undefined || to === heir.id ? [] : { ...link, to };
    };
    const forks = row.map((each) => ({ ...each, links: each.links.flatMap((link) => redirected(each.id, link)) }));
    const ways = withoutRepeats(inARow(forks, next !== undefined), next?.id);
    return { ...heir, ...(ways.links.length > 0 ? ways : { links: [] }) };
  }

  const paths = mapShared(level.paths, (whole) => {
    const path = withCurvesMended(whole, gone);
    const rows = rowsOf(path, gone, merges);
    const kept = [...rows.keys()];
    if (kept.length === 0 && path.waypoints.length > 0) {
      emptied.add(path.id);
      if (targets.has(path.waypoints[0]!.id)) straightened.push(path);
      for (const { id, links } of path.waypoints)
        if (!targets.has(id)) lost += links.filter(({ to }) => !gone.has(to)).length;
    }
    const waypoints = mapShared(kept, (heir, i) => relinked(heir, rows.get(heir)!, kept[i + 1]));
    return waypoints === kept && kept.length === path.waypoints.length ? path : { ...path, waypoints };
  });

  const removal = unassignGroups(PATHS.remove({ ...level, paths }, emptied).level, 'path', emptied);
  if (straightened.length > 0)
    removal.effects.push(
      `${namesOf(straightened, 'path')} had no other, and ${straightened.length > 1 ? 'are' : 'is'} gone.`,
    );
  if (moved > 0) removal.effects.push(`${counted(moved, 'link')} moved to the nearest waypoint.`);
  if (lost > 0) removal.effects.push(`${counted(lost, 'link')} went with it.`);
  if (deadEnds > 0) removal.effects.push('Those who left there now take the fork before it.');
  return removal;
}
