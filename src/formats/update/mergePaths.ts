import { itemsOf, mapItems, newIds } from '../../level/items.ts';
import { KINDS } from '../../level/kinds/index.ts';
import { removeWaypoints } from '../../level/kinds/removeWaypoints.ts';
import { firstUnused, PATH_COLORS, pathColor } from '../../level/looks.ts';
import type { Level, Link, Path } from '../../level/schema.ts';
import { counted, namesOf, nameOf, waveName } from '../../level/wording.ts';
import { agree, inWords, placeText, type Account } from './account.ts';
import { joinsOf, withJoins } from './joins.ts';
import { addedIds } from './provenance.ts';
import { isLoop, reshape } from './reshape.ts';

export interface PathChanges {
  /** The level's paths that are still in the map, each with its new form. */
  pairs: Map<Path, Path>;
  added: Path[];
  removed: Path[];
  /** Where the paths were traced: the level's links that came of that, and so hold only while the map has them. */
  tracedLinks?: ReadonlySet<Link>;
  /** Whether the map's paths already run the way that the level's should. */
  isDirected?: boolean;
}

const MOST_GROUPS_NAMED = 12;

/** The groups that start on a path, as in `Wolf in Wave 1 and Orc in Wave 3`, or nothing where none does. */
export function walkersOf(level: Level, { id }: Path): { count: number; text: string } | undefined {
  const enemies = new Map(level.enemies.map((enemy) => [enemy.id, nameOf(enemy)]));
  const names = level.waves.flatMap((wave) =>
    wave.groups.flatMap(({ path, enemy }) =>
      path === id ? `${enemies.get(enemy) ?? enemy} in ${waveName(level, wave)}` : [],
    ),
  );
  return names.length > 0 ? { count: names.length, text: inWords([...new Set(names)], MOST_GROUPS_NAMED) } : undefined;
}

function tellOfRemovals(level: Level, gone: ReadonlySet<string>, removed: Path[], account: Account): void {
  if (removed.length > 0) account.changes.push(`Removes ${titleOf(removed)}, which the map does not have.`);
  for (const path of removed) {
    const walkers = walkersOf(level, path);
    if (walkers)
      account.losses.push(
        `${counted(walkers.count, 'group has', 'groups have')} no path, as ${nameOf(path)} is gone: ${walkers.text}.`,
      );
    const set = path.waypoints.filter(({ wait, speedFactor, teleport }) => wait > 0 || speedFactor !== 1 || teleport);
    if (set.length > 0)
      account.losses.push(
        `With ${nameOf(path)} go the waits, speed factors or teleports at ${inWords(set.map(placeText))}.`,
      );
  }
  const whole = new Set(removed.flatMap(({ waypoints }) => waypoints.map(({ id }) => id)));
  const merges = new Set(joinsOf(level.paths).flatMap(({ from, to }) => (gone.has(from) ? [] : to)));
  for (const path of level.paths) {
    for (const waypoint of path.waypoints) {
      const where = `${nameOf(path)} at ${placeText(waypoint)}`;
      if (gone.has(waypoint.id) && (waypoint.links.length > 0 || merges.has(waypoint.id)))
        account.losses.push(`The junction of ${where} is gone, so its links move to the nearest waypoint.`);
      else if (!whole.has(waypoint.id) && waypoint.links.some(({ to }) => whole.has(to)))
        account.losses.push(`The link from ${where} is gone with the path that it led to.`);
    }
  }
}

function titleOf(paths: Path[]): string {
  const names = namesOf(paths, 'path');
  return names === counted(paths.length, 'path') ? names : `the ${agree(paths.length, 'path', 'paths')} ${names}`;
}

/** Carries out what was decided for the paths. */
export function mergePaths(
  level: Level,
  { pairs, added, removed, tracedLinks, isDirected }: PathChanges,
  account: Account,
): Level {
  const nextId = newIds(level, 'waypoint');
  const linkedTo = new Set(joinsOf(level.paths).map(({ to }) => to));
  const reshaped = new Map(
    [...pairs].map(([old, found]) => [old, reshape(old, found, { nextId, linkedTo, isDirected }, account)]),
  );
  const ids = new Map([...reshaped.values()].flatMap((each) => [...each.ids]));

  const taken = [...level.paths.map(({ id }) => id), ...itemsOf(level, 'group').map(({ path }) => path)];
  const nextPathId = addedIds(KINDS.path.idPrefix, taken);
  const colors = new Set(level.paths.map((_, i) => pathColor(level, i)));
  const fresh = added.map((path): Path => {
    for (const { id } of path.waypoints) ids.set(id, nextId());
    const color =
      colors.has(path.color!) && PATH_COLORS.includes(path.color!)
        ? firstUnused(PATH_COLORS, [...colors])
        : path.color!;
    colors.add(color);
    const waypoints = path.waypoints.map((waypoint) => ({ ...waypoint, id: ids.get(waypoint.id)!, links: [] }));
    return { ...path, id: nextPathId(), color, waypoints };
  });
  if (fresh.length > 0) account.changes.push(`Adds ${titleOf(fresh)}.`);

  const idsOf = (paths: Path[]): Set<string> =>
    new Set(paths.flatMap(({ waypoints }) => waypoints.map(({ id }) => id)));
  const foundWhere = (test: 'isChanged' | 'isReversed'): Path[] =>
    [...pairs].flatMap(([old, found]) => (reshaped.get(old)![test] ? found : []));
  const [changed, turned] = [idsOf([...added, ...foundWhere('isChanged')]), idsOf(foundWhere('isReversed'))];
  // Whether a path is a loop is the designer's choice, and between paths that are as they were, so is every link.
  const closings = new Map(
    [...pairs.values()].filter(isLoop).map(({ waypoints }) => [waypoints.at(-1)!.id, waypoints[0]!.id]),
  );
  const wanted = joinsOf([...pairs.values(), ...added])
    .filter(
      ({ from, to }) =>
        ids.has(to) && (tracedLinks || (closings.get(from) !== to && (changed.has(from) || changed.has(to)))),
    )
    .map((join) => (turned.has(join.from) && turned.has(join.to) ? { ...join, from: join.to, to: join.from } : join))
    .map((join) => ({ ...join, from: ids.get(join.from)!, to: ids.get(join.to)! }));

  const shaped = mapItems(level, 'path', (path) => reshaped.get(path)?.path ?? path);
  const joined = withJoins(
    fresh.length > 0 ? { ...shaped, paths: [...shaped.paths, ...fresh] } : shaped,
    wanted,
    tracedLinks,
    account,
  );
  const gone = new Set([...reshaped.values()].flatMap((each) => each.gone));
  if (gone.size + removed.length === 0) return joined;
  tellOfRemovals(joined, gone, removed, account);
  const pathIds = removed.map(({ id }) => id);
  return removeWaypoints(joined, new Set([...gone, ...idsOf(removed)]), pathIds).level;
}
