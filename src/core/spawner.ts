import { GameFollower, type Follower } from './follower.ts';
import type { ModelGroup } from './group.ts';
import type { LevelData, Properties } from './level-data.ts';
import { compileModel, type Enemy } from './model.ts';
import { amount, EPSILON } from './numbers.ts';
import { Stopwatch } from './stopwatch.ts';
import { WaveQueue } from './waves.ts';

/** Any more that are due come with the next steps, so that no step can exhaust memory. */
const MOST_SPAWNS_A_STEP = 100_000;

/** One enemy that is due. */
export interface Spawn {
  readonly enemy: Enemy;
  /** The enemy's health times the group's `healthFactor`. */
  readonly health: number;
  /** The enemy's speed times the group's `speedFactor`. */
  readonly speed: number;
  /** The enemy's properties, overlaid with the group's. */
  readonly properties: Properties;
  /** Index in `level.waves`. */
  readonly wave: number;
  /** The group's id. */
  readonly group: string;
  /** The enemy's number in its group, from 0. */
  readonly index: number;
  /** When it was due, in seconds from the level's start. */
  readonly time: number;
  /** A follower for it, already moved on to the end of the step that returned this spawn. */
  follow(): Follower;
}

export interface Spawner {
  /** Seconds from the level's start. */
  readonly time: number;
  /** The index of the latest wave to have started, or -1. */
  readonly wave: number;
  /** True once every enemy of the level has spawned. */
  readonly done: boolean;
  /** Moves on by `dt` seconds and returns the enemies that fell due, earliest first. */
  advance(dt: number): Spawn[];
  /** Says that an enemy died or left. When all of a wave's enemies have, the wave is cleared. */
  remove(follower: Follower): void;
  /** Says that a wave is cleared, now or at `time`, for games that keep their own count. */
  waveCleared(wave: number, time?: number): void;
}

export interface SpawnerOptions {
  /** The index of a wave that starts at once. Those before it send nothing. */
  readonly wave?: number;
}

export function checkWave({ waves = [] }: LevelData, index: number): void {
  if (!waves[index]) throw new RangeError(`The level has no wave at index ${index}. The first wave is 0.`);
}

function startingAt(level: LevelData, first: number): LevelData {
  checkWave(level, first);
  // The groups stay, since ids that are left out are numbered across the level.
  const waves = level.waves!.map((wave, index) => ({
    ...wave,
    ...(index <= first && { delay: 0 }),
    ...(index < first && { groups: wave.groups?.map(({ id }) => ({ id })) }),
  }));
  return { ...level, waves };
}

export function createSpawner(level: LevelData, { wave: first }: SpawnerOptions = {}): Spawner {
  const model = compileModel(first === undefined ? level : startingAt(level, first));
  const queue = new WaveQueue(model);
  const watch = new Stopwatch();
  const waveOf = new WeakMap<Follower, number>();

  function createSpawn(group: ModelGroup, index: number, time: number): Spawn {
    const enemy = model.enemies[group.enemy]!;
    const age = watch.time - time;
    return {
      enemy,
      health: enemy.health * (group.data.healthFactor ?? 1),
      speed: group.speed,
      properties: { ...enemy.properties, ...group.data.properties },
      wave: group.wave,
      group: group.id,
      index,
      time,
      follow(): Follower {
        const follower = new GameFollower(group, index, time, age);
        waveOf.set(follower, group.wave);
        return follower;
      },
    };
  }

  return {
    get time(): number {
      return watch.time;
    },
    get wave(): number {
      return queue.progress.starts.findLastIndex((start) => start <= watch.time + EPSILON);
    },
    get done(): boolean {
      return model.groups.every(({ count, number }) => queue.progress.sent[number] === count);
    },
    advance(dt: number): Spawn[] {
      watch.add(amount(dt, 0));
      const spawns: Spawn[] = [];
      for (let due; spawns.length < MOST_SPAWNS_A_STEP && (due = queue.take(watch.time));) {
        if (due.group) spawns.push(createSpawn(due.group, due.index, due.time));
      }
      return spawns;
    },
    remove(follower: Follower): void {
      const wave = waveOf.get(follower);
      waveOf.delete(follower);
      if (wave !== undefined) queue.remove(wave, follower.time);
    },
    waveCleared(wave: number, time?: number): void {
      checkWave(level, wave);
      queue.clear(wave, amount(time, watch.time));
    },
  };
}
