export { createFollower, type Follower, type FollowerOptions, type Waypoint } from './follower.ts';
export type { Frame } from './frame.ts';
export type { LevelData, Properties } from './level-data.ts';
export type { Enemy } from './model.ts';
export { createSimulation, type GroupTimes, type Simulation, type WaveTimes } from './simulation.ts';
export { createSpawner, type Spawn, type Spawner, type SpawnerOptions } from './spawner.ts';
