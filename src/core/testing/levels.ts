import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import type { GroupData, LevelData, PathData, WaypointData } from '../level-data.ts';
import type { Simulation } from '../simulation.ts';

export function example(name: string): LevelData {
  return JSON.parse(readFileSync(new URL(`../../../public/examples/${name}.json`, import.meta.url), 'utf8'));
}

export function at(x: number, y: number, more: Partial<WaypointData> = {}): WaypointData {
  return { x, y, ...more };
}

/** One group walking the first path at one cell a second. */
export function levelOf(paths: PathData[], group: GroupData = {}, more: LevelData = {}): LevelData {
  return {
    paths: paths.map((path, i) => ({ id: `path${i + 1}`, ...path })),
    enemies: [{ id: 'e', speed: 1 }],
    waves: [{ groups: [{ enemy: 'e', path: 'path1', ...group }] }],
    ...more,
  };
}

export function road(waypoints: WaypointData[], group: GroupData = {}, more: LevelData = {}): LevelData {
  return levelOf([{ waypoints }], group, more);
}

/** A copy of a frame, an object an enemy. */
export function listAt(simulation: Simulation, time: number) {
  const { count, x, y, heading, group, index } = simulation.enemiesAt(time);
  return Array.from({ length: count }, (_, i) => ({
    group: simulation.groups[group[i]].id,
    index: index[i],
    x: x[i],
    y: y[i],
    heading: heading[i],
  }));
}

const sometimes = <T>(usual: T, ...others: T[]) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 3 }, fc.constantFrom(...others));

const coordinate = fc.oneof(
  fc.integer({ min: 0, max: 3 }),
  fc.integer({ min: -50, max: 90 }).map((n) => n / 10),
);

export const anyWaypoint = fc.record({
  x: coordinate,
  y: coordinate,
  wait: sometimes(0, 0.25, 0.31, 1),
  speedFactor: sometimes(1, 0.5, 2, 1.7),
  teleport: sometimes(false, false, true),
});

export const anySpeed = fc.constantFrom(0.9375, 1, 2, 3.3, 7, 45, 400);

const weight = sometimes(1, 0, 2, 3, 0.37);
const waypointId = fc.integer({ min: 1, max: 12 }).map((n) => `p${n}`);
const handle = fc
  .option(fc.record({ x: coordinate, y: coordinate }), { nil: undefined })
  .chain((drawn) => sometimes(undefined, drawn));
const linkedWaypoint = fc
  .tuple(
    anyWaypoint,
    fc.record({
      weight,
      in: handle,
      out: handle,
      split: sometimes('even', 'random'),
      links: fc.oneof(fc.constant([]), fc.array(fc.record({ to: waypointId, weight }), { maxLength: 2 })),
    }),
  )
  .map(([waypoint, fork]) => ({ ...waypoint, ...fork }));

const group = fc.record({
  enemy: fc.constantFrom('enemy1', 'enemy1', 'enemy2', 'nobody'),
  path: fc.constantFrom('path1', 'path1', 'path2'),
  count: fc.integer({ min: 0, max: 6 }),
  endless: sometimes(false, false, false, true),
  interval: fc.constantFrom(0.3, 1, 0.7),
  delay: sometimes(0, 0.1, 1),
  speedFactor: sometimes(1, 0.5, 3),
  spread: sometimes(0, 0.6, 2),
});

/** Forks, merges, loops, curves and lanes at once, with no ids and with links to nowhere. */
export const anyLevel: fc.Arbitrary<LevelData> = fc.record({
  movement: fc.constantFrom('exact', 'snap'),
  tickRate: fc.constantFrom(60, 30, 7),
  seed: fc.nat(9),
  paths: fc.array(
    fc.record({
      smooth: fc.boolean(),
      cornerRadius: fc.constantFrom(0, 0.4, 3),
      waypoints: fc.array(linkedWaypoint, { maxLength: 6 }),
    }),
    {
      minLength: 1,
      maxLength: 3,
    },
  ),
  enemies: fc.array(fc.record({ speed: anySpeed }), { minLength: 2, maxLength: 2 }),
  waves: fc.array(
    fc.record({
      after: fc.constantFrom('cleared', 'spawned', 'started'),
      delay: sometimes(0, 0.5, 0.13),
      groups: fc.array(group, { maxLength: 3 }),
    }),
    { minLength: 1, maxLength: 3 },
  ),
});

export const anySteps = fc.array(fc.constantFrom(0, 1 / 60, 1 / 144, 0.1, 0.25, 1 / 3, 1, 2.718, 7), {
  minLength: 10,
  maxLength: 40,
});
