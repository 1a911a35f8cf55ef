import { familiesOf } from '../battle/internal.ts';
import type { Node } from '../core/internal.ts';
import { derived } from './derived.ts';
import { distance, pointKey } from './geometry.ts';
import { CHILDREN, withDescendants } from './kinds/families.ts';
import { GROUPS } from './kinds/lists.ts';
import { networkOf, reachableFrom, spawnNodes } from './network.ts';
import type { Enemy, Group, Level } from './schema.ts';

export function flyingGroups(level: Level): Group[] {
  const flyers = new Set(level.enemies.filter(({ flying }) => flying).map(({ id }) => id));
  return flyers.size === 0 ? [] : GROUPS.all(level).filter(({ enemy }) => flyers.has(enemy));
}

/** The exit of a path that is one plain leg from `start`, joined to no other. */
export function straightExit(start: Node | undefined): Node | undefined {
  const [leg, fork] = start?.out ?? [];
  const isAlone = leg && !fork && leg.link < 0 && leg.from.waysIn === 0 && leg.to.waysIn === 1;
  return isAlone && leg.to.out.length === 0 && !leg.from.teleport && !leg.curve ? leg.to : undefined;
}

/** The indexes of the straight paths that flyers take and nobody walks. */
export const straightFlights = derived(
  ({ paths, waves, enemies }) => [paths, waves, enemies],
  (level): ReadonlySet<number> => {
    const flying = new Set(flyingGroups(level));
    const flown = new Set([...flying].map(({ path }) => path));
    for (const group of GROUPS.all(level)) if (!flying.has(group)) flown.delete(group.path);
    const { starts } = networkOf(level);
    return new Set(level.paths.flatMap(({ id }, index) => (flown.has(id) && straightExit(starts[index]) ? index : [])));
  },
);

/** Orders waypoints from the bottom up. A flight's ends lie under the spawn and exit that they share with a road. */
export function flightsBeneath(level: Level): (a: Node, b: Node) => number {
  const flights = straightFlights(level);
  return (a, b) => Number(flights.has(b.path)) - Number(flights.has(a.path));
}

/** The waypoints that flyers come to and nobody walks to. A flyer's children may be walkers. */
export const flownOnly = derived(
  ({ paths, waves, enemies }) => [paths, waves, enemies],
  (level): ReadonlySet<Node> => {
    const families = familiesOf(level.enemies);
    const aloft = new Set(level.enemies.filter((_, type) => !families[type]!.walks).map(({ id }) => id));
    if (aloft.size === 0) return new Set();
    const [flown, walked] = [true, false].map((flies) => {
      const used = new Set(GROUPS.all(level).flatMap(({ enemy, path }) => (aloft.has(enemy) === flies ? path : [])));
      return reachableFrom(
        networkOf(level).starts.flatMap((start, i) => (used.has(level.paths[i]!.id) && start) || []),
      );
    });
    return new Set([...flown!].filter((node) => !walked!.has(node)));
  },
);

const flyingById = derived(
  ({ enemies }) => [enemies],
  ({ enemies }) => new Map(enemies.map(({ id, flying = false }) => [id, flying])),
);

/** Undefined for an enemy that the level does not have. */
export function flies(level: Level, enemyId: string): boolean | undefined {
  return flyingById(level).get(enemyId);
}

const startsById = derived(
  ({ paths }) => [paths],
  (level) => new Map(level.paths.map(({ id }, index) => [id, networkOf(level).starts[index]])),
);

export function spawnOf(level: Level, pathId: string): Node | undefined {
  return startsById(level).get(pathId);
}

/** The spawns of flights and of roads. A flight that has lost its flyers is known by having a road's two ends. */
const spawnsByUse = derived(
  ({ paths, waves, enemies }) => [paths, waves, enemies],
  (level) => {
    const groups = GROUPS.all(level).filter(({ enemy }) => flies(level, enemy) === false);
    const walked = new Set(groups.map(({ path }) => spawnOf(level, path)));
    const spawns = spawnNodes(level);
    const bent = spawns.filter((start) => !straightExit(start));
    const starts = new Set(bent.map(pointKey));
    const exits = new Set([...reachableFrom(bent)].filter(({ out }) => out.length === 0).map(pointKey));
    const isSpare = (start: Node, exit = straightExit(start)): boolean =>
      !!exit && !walked.has(start) && starts.has(pointKey(start)) && exits.has(pointKey(exit));
    const flights = new Set(spawns.filter((start) => straightFlights(level).has(start.path) || isSpare(start)));
    return { flights, roads: new Set(spawns.filter((start) => !flights.has(start))) };
  },
);

export function isFlight(level: Level, pathId: string): boolean {
  return spawnsByUse(level).flights.has(spawnOf(level, pathId)!);
}

/** The spawns that these groups could all be sent down. A flight is for flyers alone. */
export function spawnsFor(level: Level, groups: readonly Group[]): readonly Node[] {
  const allFly = groups.every(({ enemy }) => flies(level, enemy));
  return allFly ? spawnNodes(level) : [...spawnsByUse(level).roads];
}

/** This path if it suits a flyer or a walker, or else the flight or road that starts nearest to it, if there is one. */
export function pathFor(level: Level, flying: boolean, pathId: string): string {
  const start = spawnOf(level, pathId);
  if (!start || isFlight(level, pathId) === flying) return pathId;
  let nearest: Node | undefined;
  for (const other of spawnsByUse(level)[flying ? 'flights' : 'roads'])
    if (!nearest || distance(other, start) < distance(nearest, start)) nearest = other;
  return nearest ? level.paths[nearest.path]!.id : pathId;
}

/** By path id, the enemies that its groups send. */
const sentByPath = derived(
  ({ waves, enemies }) => [waves, enemies],
  (level) => {
    const sent = new Map<string, Set<string>>();
    for (const { path, enemy } of GROUPS.all(level)) sent.set(path, (sent.get(path) ?? new Set<string>()).add(enemy));
    return sent;
  },
);

/**
 * The enemies that a path is for: those sent down it with their children, every flyer on a flight and every walker on a
 * road. A flyer that has no other way goes by road too.
 */
export function enemiesFor(level: Level, pathId: string): Enemy[] {
  const here = withDescendants(CHILDREN, level.enemies, sentByPath(level).get(pathId) ?? []);
  const isAloft = isFlight(level, pathId) || flownOnly(level).has(spawnOf(level, pathId)!);
  const hasOtherWay = spawnsByUse(level).flights.size > 0 || flownOnly(level).size > 0;
  return level.enemies.filter(
    ({ id, flying = false }) => here.has(id) || flying === isAloft || (flying && !hasOtherWay),
  );
}
