import { hasTooManyChildren, isDone, Overload, playUnopposed, setUp, startOf, step } from '../battle/internal.ts';
import type { BattleEvent, BattleLevel, Checkpoint, Setup, State } from '../battle/internal.ts';
import { EPSILON } from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';
import { Checkpoints } from './Checkpoints.ts';
import { LIMIT_NAMES, limitReachedBy, type Cut } from './cuts.ts';
import { Recorder } from './Recorder.ts';
import type { Results } from './results.ts';

/** Spawning an enemy and recording its end cost about as much as this many range checks. */
const WORK_A_SPAWN = 40;

/** A level played to its end. */
export interface Outcome extends Results {
  /** Set when a limit stopped play with enemies alive or to come. Counts stop there. */
  readonly cut: Cut | undefined;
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
      if (state.untoldHealth !== 0) recorder.takeUntoldHealth(state);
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
    checkpoints: checkpoints.kept.map(({ checkpoint }) => checkpoint),
  };
}

function progressOf({ model }: Setup, { spawned, enemies, time, work }: State): number {
  const all = model.groups.reduce((sum, { count }) => sum + count, 0);
  return Math.max((spawned - enemies.size / 2) / all, time / LIMITS.timelineSeconds, work / LIMITS.rangeChecks);
}
