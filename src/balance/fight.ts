import { checkpointOf, isDone, playUnopposed, setUp, startOf, step } from '../battle/internal.ts';
import type { BattleEvent, BattleLevel, Checkpoint, Setup, State } from '../battle/internal.ts';
import { EPSILON } from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';
import { Recorder, type Results } from './Recorder.ts';

/** Spawning an enemy and recording its end cost about as much as this many range checks. */
const WORK_A_SPAWN = 40;
/** A few milliseconds' work, which is what a seek replays. */
const FIRST_CHECKPOINT_GAP = 20_000;
/** In enemies, which take some 160 bytes each. A tower or a group weighs as much on its way out of a worker. */
const CHECKPOINT_ROOM = 200_000;
const MOST_CHECKPOINTS = 400;

const LIMIT_NAMES = {
  time: "the timeline's limit of one hour",
  enemies: `the limit of ${LIMITS.enemies} enemies`,
  ticks: `the limit of ${LIMITS.ticks} ticks`,
  crowd: `the limit of ${LIMITS.enemiesInATick} enemies in one tick`,
  work: `the limit of ${LIMITS.rangeChecks} range checks`,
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

/** `onProgress` is told now and then what part of the enemies have spawned. */
export function fight(level: BattleLevel, onProgress?: (part: number) => void): Outcome {
  const setup = setUp(level);
  const recorder = new Recorder(setup);
  const checkpoints = new Checkpoints();
  let spawns = 0;
  let work = 0;
  let cut: Outcome['cut'];

  function record(events: BattleEvent[]): void {
    for (const event of events) {
      if (event.time > LIMITS.timelineSeconds + EPSILON)
        cut ??= { at: LIMITS.timelineSeconds, limit: LIMIT_NAMES.time };
      if (event.type === 'spawn' && ++spawns > LIMITS.enemies) cut ??= { at: event.time, limit: LIMIT_NAMES.enemies };
      if (!cut) recorder.add(event);
    }
  }

  if (setup.fights) {
    for (const state = startOf(setup); !cut && !isDone(state);) {
      record(step(state));
      work = state.work;
      cut ??= limitReachedBy(state);
      if (checkpoints.offer(state)) onProgress?.(progressOf(setup, state));
    }
  } else {
    const next = playUnopposed(setup);
    for (let events; !cut && (events = next()).length > 0;) record(events);
    cut ??= { at: LIMITS.timelineSeconds, limit: LIMIT_NAMES.time };
  }
  const results = recorder.finish();
  const isWhole = results.waves.every(({ enemies, killed, leaked }) => killed + leaked === enemies);
  return {
    ...results,
    cut: isWhole ? undefined : cut,
    work: work + spawns * WORK_A_SPAWN,
    checkpoints: checkpoints.kept,
  };
}

function limitReachedBy({ time, tick, enemies, work }: State): Outcome['cut'] {
  if (time >= LIMITS.timelineSeconds) return { at: LIMITS.timelineSeconds, limit: LIMIT_NAMES.time };
  if (tick >= LIMITS.ticks) return { at: time, limit: LIMIT_NAMES.ticks };
  if (enemies.size > LIMITS.enemiesInATick) return { at: time, limit: LIMIT_NAMES.crowd };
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
    const size = state.enemies.size + state.towers.length + state.setup.model.groups.length;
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
