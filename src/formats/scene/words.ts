import { isScenery, isTowerPlace, mentions, saysPath, saysStep } from '../import/vocabulary.ts';

// What the names in a scene or a drawing say, beyond those in a map.

export const saysWaypoint = mentions(
  'wp wpt (way|wave|check|path|route|turn|turning|nav|move|patrol).?point path.?node',
);

/** A piece of ground, which may be laid in any order. */
export const saysTile = mentions('tile block brick cube plane quad ground floor piece segment straight road street');

const saysRunTogether = (name: string): boolean => /(enemy|creep|mob|monster)(path|route)|waypoint/i.test(name);

export function namesRoute(name: string): boolean {
  return (saysPath(name) || saysWaypoint(name) || saysRunTogether(name)) && !namesOtherThing(name);
}

/** A list called `points` counts on an object that is called a path. */
export function namesPath(holder: string, field: string): boolean {
  return namesRoute(field) || (namesRoute(holder) && saysStep(field) && !namesOtherThing(field));
}

const saysHolder = mentions('container holder parent root group manager controller');

/** "Turrets" is where a game puts its turrets, and is no place for one. "TowerPos" is. */
export const namesContainer = (name: string): boolean => /(?<!po|s)s$/i.test(name) || saysHolder(name);

export const saysRoutes = (name: string): boolean => /(path|route|lane)s$/i.test(name);

/** "Paths" holds "Path A" and "Path B", which are no waypoints. */
export function namesWholeRoutes(holder: string, members: readonly { name: string }[]): boolean {
  return saysRoutes(holder) && members.every(({ name }) => saysPath(name) && !saysWaypoint(name) && !saysStep(name));
}

/** These have paths of their own, which no enemy walks. */
export const saysOtherMover = mentions(
  'camera cam dolly cutscene bullet projectile missile rocket laser cloud particle follow follower',
);
const saysOtherLine = mentions(
  'river stream shore coast fence border frame grid range outline shadow arrow icon button ui hud menu bone muzzle manager controller',
);
const saysSpawns = mentions('spawner spawnpoint spawn.point spawn.position spawns');

export function namesOtherThing(name: string): boolean {
  if (saysOtherMover(name) || isTowerPlace(name) || (isScenery(name) && !saysWaypoint(name))) return true;
  return (saysOtherLine(name) || saysSpawns(name)) && !saysPath(name);
}

/** "Waypoint (3)" and "waypoint_12" have one stem. */
export function stemOf(name: string): string {
  return name.toLowerCase().replace(/\P{L}+/gu, '');
}
