import { itemsOf, mapItems } from '../../level/items.ts';
import type { Level, Link, Path } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import { placeText, type Account } from './account.ts';

/** A link, with the ids of both its ends. */
export interface Join {
  from: string;
  to: string;
  link: Link;
}

export function joinsOf(paths: Path[]): Join[] {
  return paths.flatMap(({ waypoints }) =>
    waypoints.flatMap(({ id: from, links }) => links.map((link) => ({ from, to: link.to, link }))),
  );
}

const keyOf = ({ from, to }: Omit<Join, 'link'>): string => JSON.stringify([from, to]);

/**
 * Makes the map's forks and merges. A link that joined the same two paths elsewhere moves there, with its weight. Of
 * the others that the map lacks, only the `traced` ones go.
 */
export function withJoins(
  level: Level,
  wanted: Join[],
  traced: ReadonlySet<Link> | undefined,
  account: Account,
): Level {
  const pathOf = new Map(level.paths.flatMap((path, i) => path.waypoints.map(({ id }) => [id, i] as const)));
  const pathsKey = ({ from, to }: Join): string => `${pathOf.get(from)} ${pathOf.get(to)}`;
  const wantedKeys = new Set(wanted.map(keyOf));
  const present = joinsOf(level.paths);
  const unwanted = present.filter((join) => !wantedKeys.has(keyOf(join)));
  const stale = new Set(unwanted.filter(({ link }) => traced?.has(link)));
  const presentKeys = new Set(present.filter((join) => !stale.has(join)).map(keyOf));
  const movable = traced ? [...stale] : unwanted.filter(({ from, to }) => pathOf.get(from) !== pathOf.get(to));
  const spare = new Map(movable.map((join) => [pathsKey(join), join]));

  const dropped = new Set([...stale].map(({ link }) => link));
  const gained = new Map<string, Link[]>();
  for (const join of wanted) {
    const { from, to } = join;
    if (presentKeys.has(keyOf(join)) || presentKeys.has(keyOf({ from: to, to: from }))) continue;
    const earlier = spare.get(pathsKey(join));
    spare.delete(pathsKey(join));
    if (earlier) dropped.add(earlier.link);
    if (earlier) stale.delete(earlier);
    gained.set(from, [...(gained.get(from) ?? []), { to, weight: (earlier ?? join).link.weight }]);
  }
  if (gained.size + dropped.size === 0) return level;
  const places = new Map(itemsOf(level, 'waypoint').map((waypoint) => [waypoint.id, placeText(waypoint)]));
  for (const { from, link } of stale) {
    if (link.weight !== 1)
      account.losses.push(
        `The link from ${places.get(from)} is gone, and with it its weight of ${figure(link.weight)}.`,
      );
  }
  return mapItems(level, 'waypoint', (waypoint) => {
    const kept = waypoint.links.filter((link) => !dropped.has(link));
    const isSame = kept.length === waypoint.links.length && !gained.has(waypoint.id);
    return isSame ? waypoint : { ...waypoint, links: [...kept, ...(gained.get(waypoint.id) ?? [])] };
  });
}
