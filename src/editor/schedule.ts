import type { Battle } from '../balance/battle/index.ts';
import { waveStart } from '../core/model.ts';
import { LIMITS } from '../level/limits.ts';
import { derived } from '../level/derived.ts';
import type { Group, Wave } from '../level/schema.ts';
import { simulationOf } from '../level/simulation.ts';
import type { Editor } from './Editor.ts';
import { previewed } from './Figures.ts';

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
  (level, battle: Battle | undefined) => [simulationOf(level), battle],
  (level, [battle]): Schedule => {
    const simulation = simulationOf(level);
    const fought = new Map(battle?.groups.map((group) => [group.id, group]));
    const waves: WaveSpan[] = [];
    let next = 0;
    for (const [index, wave] of level.waves.entries()) {
      const groups = wave.groups.map((group): GroupSpan => {
        const { troop } = simulation.model.groups[next++]!;
        const spawning = group.endless ? Infinity : Math.max(0, group.count - 1) * group.interval;
        const outcome = fought.get(group.id);
        // An outdated battle still says how long the last enemy lasts, wherever its group has moved to since.
        const tail = outcome && Number.isFinite(outcome.lastSpawn) ? outcome.end - outcome.lastSpawn : undefined;
        const duration = troop.count === 0 ? 0 : tail === undefined ? troop.duration() : spawning + tail;
        return {
          group,
          spawns: troop.count > 0,
          interval: troop.interval,
          lastSpawn: group.delay + spawning,
          end: group.delay + duration,
        };
      });
      const before = waves.at(-1);
      const start = waveStart(simulation.model, index, before?.start ?? 0, before?.end ?? 0);
      waves.push({
        wave,
        start,
        groups,
        end: start + groups.reduce((latest, span) => Math.max(latest, span.spawns ? span.end : 0), 0),
      });
    }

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
  const level = previewed(editor.state);
  return schedule(level, level.towers.length > 0 ? editor.figures.battle.result.value : undefined);
}
