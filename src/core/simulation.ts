import { addGroup, createFrame, type Frame } from './frame.ts';
import type { ModelGroup } from './group.ts';
import type { LevelData } from './level-data.ts';
import { compileModel, type Model } from './model.ts';
import { LARGEST } from './numbers.ts';
import { WaveQueue } from './waves.ts';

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

export type Timetable = Omit<Simulation, 'enemiesAt'>;

/**
 * When everything happens. `endOf` says when a group's last enemy is gone, for when towers have a say in that, and
 * `calls` when each wave was called early.
 */
export function timetableOf(
  model: Model,
  endOf = (group: ModelGroup, start: number): number => start + group.duration,
  calls: readonly number[] = [],
): Timetable {
  const queue = new WaveQueue(model);
  const groups: GroupTimes[] = [];
  let last = 0;
  const waves = model.waves.map(({ id, spawning, groups: members }, wave): WaveTimes => {
    queue.bringForward(wave, calls[wave] ?? Infinity);
    const start = queue.progress.starts[wave]!;
    let end = start;
    for (const group of members) {
      const { enemy, count } = group;
      const first = start + group.delay;
      const gone = endOf(group, first);
      groups.push({ id: group.id, wave, enemy, count, start: first, lastSpawn: first + group.spawning, end: gone });
      if (count > 0) last = Math.max(last, (end = Math.max(end, gone)));
    }
    queue.clear(wave, end);
    return { id, start, spawned: start + spawning, end };
  });
  return { groups, waves, end: last };
}

export function createSimulation(level: LevelData): Simulation {
  return simulate(compileModel(level));
}

export function simulate(model: Model): Simulation {
  const timetable = timetableOf(model);
  const frame = createFrame(64);
  function enemiesAt(time: number): Frame {
    const now = Math.min(time, LARGEST);
    frame.count = 0;
    for (const group of model.groups) {
      const { start, end } = timetable.groups[group.number]!;
      if (now <= end) addGroup(frame, group, now - start);
    }
    return frame;
  }
  return { enemiesAt, ...timetable };
}
