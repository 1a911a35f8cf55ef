import type { Outcome } from '../balance/fight.ts';
import { timetableOf, type ModelGroup } from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';
import { derived } from '../level/derived.ts';
import type { Group, Wave } from '../level/schema.ts';
import { modelOf } from '../level/simulation.ts';
import type { Editor } from './Editor.ts';
import { isDefended } from './plans.ts';

/** How much of a level that never ends is shown past its last event. */
const ENDLESS_SECONDS = 60;

/** Seconds from the start of the group's wave. Infinity means never. */
export interface GroupSpan {
  group: Group;
  /** Whether it has an enemy, a path and a count, and so sends anything. */
  spawns: boolean;
  interval: number;
  lastSpawn: number;
  end: number;
}

/** Seconds from the level's start. */
export interface WaveSpan {
  wave: Wave;
  start: number;
  end: number;
  groups: GroupSpan[];
}

export interface Schedule {
  waves: WaveSpan[];
  /** How long the preview runs. */
  seconds: number;
  /** Whether the level goes on beyond that for ever. */
  endless: boolean;
}

const schedule = derived(
  (level, outcome: Outcome | undefined) => [modelOf(level), outcome],
  (level, [outcome]): Schedule => {
    const model = modelOf(level);
    const fought = new Map(outcome?.groups.map((group) => [group.id, group]));
    const durationOf = (group: ModelGroup): number => {
      const times = group.count > 0 ? fought.get(group.id) : undefined;
      // An outdated battle still says how long the last enemy lasts, wherever its group has moved to since.
      return times && times.lastSpawn < Infinity ? group.spawning + (times.end - times.lastSpawn) : group.duration;
    };
    const timetable = timetableOf(model, (group, start) => start + durationOf(group), outcome?.calls);
    const waves = level.waves.map((wave, index): WaveSpan => {
      const groups = wave.groups.map((group, order): GroupSpan => {
        const made = model.waves[index]!.groups[order]!;
        // A group that cannot spawn yet still has a clip as long as its numbers say.
        const spawning = group.endless ? Infinity : Math.max(0, group.count - 1) * group.interval;
        const [lastSpawn, end] = [group.delay + spawning, group.delay + durationOf(made)];
        return { group, spawns: made.count > 0, interval: made.interval, lastSpawn, end };
      });
      return { ...timetable.waves[index]!, wave, groups };
    });

    const events = waves.flatMap(({ start, groups }) =>
      groups
        .filter((span) => span.spawns)
        .flatMap((span) => [start + span.group.delay, start + span.lastSpawn, start + span.end]),
    );
    const endless = events.includes(Infinity);
    const last = events.filter(Number.isFinite).reduce((a, b) => Math.max(a, b), 0);
    return { waves, endless, seconds: Math.min(last + (endless ? ENDLESS_SECONDS : 0), LIMITS.timelineSeconds) };
  },
);

/** When each wave and group starts and ends in the preview. */
export function scheduleOf(editor: Editor): Schedule {
  const { state, figures } = editor;
  return schedule(state.level, isDefended(state) ? figures.battle.result.value : undefined);
}
