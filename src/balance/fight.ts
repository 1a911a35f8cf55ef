import {
  checkpointOf,
  hasTooManyChildren,
  isDone,
  MOST_WORK_A_TICK,
  Overload,
  playUnopposed,
  setUp,
  startOf,
  step,
} from '../battle/internal.ts';
import type { BattleEvent, BattleLevel, Checkpoint, Setup, State } from '../battle/internal.ts';
import { EPSILON } from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';
import { Recorder, type Results } from './Recorder.ts';

/** Spawning an enemy and recording its end cost about as much as this many range checks. */
const WORK_A_SPAWN = 40;
/** A few milliseconds' work, which is what a seek replays. */
const FIRST_CHECKPOINT_GAP = 20_000;
/** In enemies, which take some 200 bytes each. A tower, shot, effect or group weighs as much on its way out of a worker. */
const CHECKPOINT_ROOM = 200_000;
const MOST_CHECKPOINTS = 400;

const LIMIT_NAMES = {
  time: "the timeline's limit of one hour",
  enemies: `the limit of ${LIMITS.enemies} enemies`,
  ticks: `the limit of ${LIMITS.ticks} ticks`,
  crowd: `the limit of ${LIMITS.enemiesInATick} enemies in one tick`,
  shots: `the limit of ${LIMITS.shotsInFlight} shots in flight`,
  work: `the limit of ${LIMITS.rangeChecks} range checks`,
  tick: `the limit of ${MOST_WORK_A_TICK} range checks in one tick`,
  children: `the limit of ${LIMITS.enemies} enemies, children included`,
};

/** A level played to its end. */
export interface Outcome extends Results {
  /** Set when a limit stopped play with enemies alive or to come. Counts stop there. */
  readonly cut: { readonly at: number; readonly limit: string } | undefined;
  /** What it cost, in range checks. */
  readonly work: number;
  /** What a replay starts from, in order of time. */
  readonly checkpoints: readonly Checkpoint[];
}

/** Plays the level's first plan. `onProgress` is told now and then what part of the enemies have spawned. */
export function fight(level: BattleLevel, onProgress?: (part: number) => void): Outcome {
  const setup = setUp(level);
  const state = startOf(setup);
  const recorder = new Recorder(setup);
  const checkpoints = new Checkpoints();
  const { groups } = setup.model;
  /** Where anything fights, an enemy counts with all who would come of it. */
  let counted = 0;
  let cut: Outcome['cut'] =
    setup.fights && hasTooManyChildren(setup) ? { at: 0, limit: LIMIT_NAMES.children } : undefined;

  function record(events: BattleEvent[]): void {
    for (const event of events) {
      if (event.time > LIMITS.timelineSeconds + EPSILON)
        cut ??= { at: LIMITS.timelineSeconds, limit: LIMIT_NAMES.time };
      if (event.type === 'spawn' && event.parent < 0) {
        const size = setup.fights ? setup.enemyTypes[groups[event.group]!.enemy]!.family.size : 1;
        const limit = size > 1 ? LIMIT_NAMES.children : LIMIT_NAMES.enemies;
        if ((counted += size) > LIMITS.enemies) cut ??= { at: event.time, limit };
      }
      if (!cut) recorder.add(event);
    }
  }

  function playOut(): void {
    while (!cut && !isDone(state)) {
      const events = step(state);
      if (state.drift !== 0) recorder.takeDrift(state);
      record(events);
      cut ??= limitReachedBy(state);
      if (checkpoints.offer(state)) onProgress?.(progressOf(setup, state));
    }
  }

  if (setup.fights) {
    try {
      playOut();
    } catch (error) {
      if (!(error instanceof Overload)) throw error;
      cut = { at: state.time, limit: LIMIT_NAMES.tick };
    }
  } else {
    const next = playUnopposed(state);
    for (let events; !cut && (events = next()).length > 0;) record(events);
    cut ??= { at: LIMITS.timelineSeconds, limit: LIMIT_NAMES.time };
  }
  const results = recorder.finish(state.towers);
  const isWhole = results.waves.every(({ enemies, killed, leaked }) => killed + leaked === enemies);
  return {
    ...results,
    cut: isWhole ? undefined : cut,
    work: state.work + state.spawned * WORK_A_SPAWN,
    checkpoints: checkpoints.kept,
  };
}

function limitReachedBy({ time, tick, enemies, shots, work }: State): Outcome['cut'] {
  if (time >= LIMITS.timelineSeconds) return { at: LIMITS.timelineSeconds, limit: LIMIT_NAMES.time };
  if (tick >= LIMITS.ticks) return { at: time, limit: LIMIT_NAMES.ticks };
  if (enemies.size > LIMITS.enemiesInATick) return { at: time, limit: LIMIT_NAMES.crowd };
  if (shots.size > LIMITS.shotsInFlight) return { at: time, limit: LIMIT_NAMES.shots };
  return work > LIMITS.rangeChecks ? { at: time, limit: LIMIT_NAMES.work } : undefined;
}

function progressOf({ model }: Setup, { spawned, enemies, time, work }: State): number {
  const all = model.groups.reduce((sum, { count }) => sum + count, 0);
  return Math.max((spawned - enemies.size / 2) / all, time / LIMITS.timelineSeconds, work / LIMITS.rangeChecks);
}

/** Checkpoints at even steps of work. When they fill their room, every other one goes and the step doubles. */
class Checkpoints {
  kept: Checkpoint[] = [];
  private sizes: number[] = [];
  private gap = FIRST_CHECKPOINT_GAP;
  private lastWork = 0;

  /** Says whether one was due. */
  offer(state: State): boolean {
    const { work } = state;
    if (work < this.lastWork + this.gap) return false;
    this.lastWork = work;
    const { enemies, towers, shots, slows, burns, setup } = state;
    const size = enemies.size + towers.length + shots.size + slows.size + burns.size + setup.model.groups.length;
    if (size <= CHECKPOINT_ROOM / 2) {
      this.kept.push(checkpointOf(state));
      this.sizes.push(size);
    } else this.gap *= 2;
    if (this.kept.length > MOST_CHECKPOINTS || this.sizes.reduce((a, b) => a + b, 0) > CHECKPOINT_ROOM) {
      this.kept = this.kept.filter((_, i) => i % 2 === 1);
      this.sizes = this.sizes.filter((_, i) => i % 2 === 1);
      this.gap *= 2;
    }
    return true;
  }
}
