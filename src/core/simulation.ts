import { addTroop, createFrame, type Frame } from './frame.ts';
import type { LevelData } from './level-data.ts';
import { compileModel, waveStart, type Model } from './model.ts';
import type { Network } from './network.ts';
import { LARGEST } from './numbers.ts';

/** Times are seconds from the level's start. Infinity means never. */
export interface GroupTimes {
  readonly id: string;
  /** Index in `level.waves`. */
  readonly wave: number;
  /** Index in `level.enemies`, or -1. */
  readonly enemy: number;
  /** Infinity if endless, 0 if it cannot spawn. */
  readonly count: number;
  /** The first spawn. */
  readonly start: number;
  readonly lastSpawn: number;
  /** When its last enemy is gone. */
  readonly end: number;
}

/** Times are seconds from the level's start. Infinity means never. */
export interface WaveTimes {
  readonly id: string;
  readonly start: number;
  /** When its last enemy spawns. */
  readonly spawned: number;
  /** When its last enemy is gone. */
  readonly end: number;
}

/** A level as it plays when nothing slows or kills an enemy. */
export interface Simulation {
  /** The enemies alive at a time in seconds. Any time, in any order, gives the same answer. */
  readonly enemiesAt: (time: number) => Frame;
  /** Every group of the level, in file order. */
  readonly groups: readonly GroupTimes[];
  readonly waves: readonly WaveTimes[];
  /** When the last enemy is gone. */
  readonly end: number;
}

/** A simulation with its workings, which are not part of the package's promise. */
export interface FullSimulation extends Simulation {
  readonly network: Network;
  readonly model: Model;
}

export function createSimulation(level: LevelData): Simulation {
  const { enemiesAt, groups, waves, end } = simulate(level);
  return { enemiesAt, groups, waves, end };
}

export function simulate(level: LevelData): FullSimulation {
  return simulateModel(compileModel(level));
}

/** `waveStarts` replaces the waves' own triggers, for when kills clear a wave early. */
export function simulateModel(model: Model, waveStarts: readonly number[] = []): FullSimulation {
  const waves: WaveTimes[] = [];
  model.waves.forEach(({ id, troops, spawning }, index) => {
    const previous = waves[index - 1];
    const start = waveStarts[index] ?? waveStart(model, index, previous?.start ?? 0, previous?.end ?? 0);
    const end = troops.reduce((latest, troop) => Math.max(latest, start + troop.delay + troop.duration()), start);
    waves.push({ id, start, spawned: start + spawning, end });
  });
  const groups = model.groups.map(({ troop, wave, enemy }): GroupTimes => {
    const { id, count } = troop;
    const start = waves[wave]!.start + troop.delay;
    const lastSpawn = start + Math.max(0, count - 1) * troop.interval;
    return { id, wave, enemy, count, start, lastSpawn, end: start + troop.duration() };
  });
  const end = groups.reduce((latest, group) => (group.count > 0 ? Math.max(latest, group.end) : latest), 0);

  const frame = createFrame(64);
  function enemiesAt(time: number): Frame {
    const now = Math.min(time, LARGEST);
    frame.count = 0;
    for (let k = 0; k < groups.length; k++) {
      const group = groups[k]!;
      if (now <= group.end) addTroop(frame, model.groups[k]!.troop, k, now - group.start);
    }
    return frame;
  }
  return { enemiesAt, groups, waves, end, network: model.network, model };
}
