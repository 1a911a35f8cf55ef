import { simulationOf } from '../../simulation.ts';
import { patchItems } from '../../edits/items.ts';
import { LIMITS } from '../../limits.ts';
import type { Level, Wave } from '../../schema.ts';
import { waveName } from '../../wording.ts';
import { defineCheck, type Check, type Problem, type Where } from '../check.ts';
import { atGroup, groupTitle, placedGroups } from '../places.ts';

function atWave(level: Level, index: number, field: string): Where {
  return { subject: { kind: 'wave', id: level.waves[index]!.id }, place: ['waves', index, field] };
}

interface Holdup extends Pick<Problem, 'code' | 'severity'> {
  /** Whether the wave before spawns for ever, or only has enemies that never leave. */
  endless: boolean;
  fault: (before: string) => string;
  label: (before: string) => string;
  after: Wave['after'];
}

function heldUpWave({ code, severity, endless, fault, label, after }: Holdup): Check {
  return defineCheck({
    code,
    severity,
    find(level) {
      const { waves } = simulationOf(level);
      // The waves after it are only waiting their turn.
      const index = waves.findIndex(({ start }) => start === Infinity);
      return index > 0 && (waves[index - 1]!.spawned === Infinity) === endless ? [index] : [];
    },
    describe(index, level) {
      const wave = level.waves[index]!;
      const before = waveName(level, level.waves[index - 1]!);
      return {
        ...atWave(level, index, 'after'),
        text: `${waveName(level, wave)} ${fault(before)}.`,
        fix: { label: label(before), apply: (now) => patchItems(now, 'wave', [wave.id], { after }) },
      };
    },
  });
}

export const waveNeverStarts = heldUpWave({
  code: 'wave-never-starts',
  severity: 'error',
  endless: true,
  fault: (before) => `never starts, because ${before} never ends`,
  label: (before) => `Start once ${before} has started`,
  after: 'started',
});

export const waveWaitsForKills = heldUpWave({
  code: 'wave-waits-for-kills',
  severity: 'warning',
  endless: false,
  fault: (before) => `never starts unless towers clear ${before}, which has enemies that never leave`,
  label: (before) => `Start once ${before} has spawned`,
  after: 'spawned',
});

const PAST_LIMIT = `past the timeline's limit of one hour (${LIMITS.timelineSeconds} seconds)`;

function isLate(time: number): boolean {
  return time > LIMITS.timelineSeconds && time < Infinity;
}

export const longTimeline = defineCheck({
  code: 'long-timeline',
  severity: 'warning',
  find(level) {
    const { waves, groups } = simulationOf(level);
    const wave = waves.findIndex(({ start }) => isLate(start));
    const group = groups.findIndex(
      ({ count, start, lastSpawn, end }) => count > 0 && [start, lastSpawn, end].some(isLate),
    );
    if (group >= 0 && (wave < 0 || groups[group]!.wave < wave)) return [{ kind: 'group', index: group }];
    return wave >= 0 ? [{ kind: 'wave', index: wave }] : [];
  },
  describe({ kind, index }, level) {
    if (kind === 'wave') {
      return {
        ...atWave(level, index, 'delay'),
        text: `${waveName(level, level.waves[index]!)} starts ${PAST_LIMIT}.`,
      };
    }
    const placed = placedGroups(level)[index]!;
    return { ...atGroup(placed), text: `${groupTitle(level, placed)} runs ${PAST_LIMIT}.` };
  },
});
