import { Walker, type Follower } from './follower.ts';
import type { EnemyData, LevelData, Properties } from './level-data.ts';
import { compileModel, waveStart, type ModelGroup } from './model.ts';
import { amount, GUARD } from './numbers.ts';
import { Stopwatch } from './stopwatch.ts';

/** Any more that are due come with the next steps, so that no step can exhaust memory. */
const MOST_SPAWNS_A_STEP = 100_000;

/** An enemy's definition, with its defaults filled in. */
export interface Enemy extends EnemyData {
  readonly id: string;
  readonly health: number;
  readonly bounty: number;
  readonly livesCost: number;
  readonly properties: Properties;
}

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

interface WaveState {
  start: number;
  cleared: number;
  /** Enemies not yet removed, and when the latest was. */
  left: number;
  lastRemoved: number;
}

export function createSpawner(level: LevelData): Spawner {
  const model = compileModel(level);
  const watch = new Stopwatch(0);
  const waveOf = new WeakMap<Follower, WaveState>();
  const enemies = (level.enemies ?? []).map((data, i) => defineEnemy(data, model.enemyIds[i]!));
  const waves = model.waves.map(({ troops }): WaveState => {
    const left = troops.reduce((sum, troop) => sum + troop.count, 0);
    return { start: Infinity, cleared: Infinity, left, lastRemoved: 0 };
  });
  let queues = model.groups.filter(({ troop }) => troop.count > 0).map((group) => ({ group, sent: 0 }));
  let scheduled = 0;

  function scheduleWaves(): void {
    for (; scheduled < waves.length; scheduled++) {
      const wave = waves[scheduled]!;
      const previous = waves[scheduled - 1];
      const previousStart = previous?.start ?? 0;
      wave.start = waveStart(model, scheduled, previousStart, Math.max(previousStart, previous?.cleared ?? 0));
      if (wave.start === Infinity) return;
      if (wave.left === 0) wave.cleared = wave.start;
    }
  }

  function clear(wave: WaveState, time: number): void {
    wave.cleared = Math.min(wave.cleared, time);
    scheduleWaves();
  }

  function createSpawn({ troop, wave, enemy: enemyIndex }: ModelGroup, index: number, time: number): Spawn {
    const enemy = enemies[enemyIndex]!;
    const age = watch.time - time;
    return {
      enemy,
      health: enemy.health * (troop.data.healthFactor ?? 1),
      speed: troop.speed,
      properties: { ...enemy.properties, ...troop.data.properties },
      wave,
      group: troop.id,
      index,
      time,
      follow(): Follower {
        const follower = new Walker(troop, index, time, age);
        waveOf.set(follower, waves[wave]!);
        return follower;
      },
    };
  }

  scheduleWaves();
  return {
    get time(): number {
      return watch.time;
    },
    get wave(): number {
      return waves.findLastIndex(({ start }) => start <= watch.time + GUARD);
    },
    get done(): boolean {
      return queues.length === 0;
    },
    advance(dt: number): Spawn[] {
      watch.add(amount(dt, 0));
      const spawns: Spawn[] = [];
      for (const queue of queues) {
        const { troop, wave } = queue.group;
        const start = waves[wave]!.start + troop.delay;
        const due = troop.spawnedBy(watch.time - start);
        for (; queue.sent < due && spawns.length < MOST_SPAWNS_A_STEP; queue.sent++) {
          spawns.push(createSpawn(queue.group, queue.sent, start + queue.sent * troop.interval));
        }
      }
      if (spawns.length > 0) queues = queues.filter(({ group, sent }) => sent < group.troop.count);
      return spawns.sort((a, b) => a.time - b.time);
    },
    remove(follower: Follower): void {
      const wave = waveOf.get(follower);
      if (!wave) return;
      waveOf.delete(follower);
      wave.lastRemoved = Math.max(wave.lastRemoved, follower.time);
      if (--wave.left === 0) clear(wave, wave.lastRemoved);
    },
    waveCleared(index: number, time?: number): void {
      const wave = waves[index];
      if (!wave) throw new RangeError(`The level has no wave at index ${index}. The first wave is 0.`);
      clear(wave, amount(time, watch.time));
    },
  };
}

function defineEnemy(data: EnemyData, id: string): Enemy {
  const { health = 100, bounty = 0, livesCost = 1, properties = {} } = data;
  return { ...data, id, health, bounty, livesCost, properties };
}
