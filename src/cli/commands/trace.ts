import { createSimulation } from '../../core/internal.ts';
import { escapeInvisible } from '../../formats/json/write.ts';
import { quote } from '../../formats/message.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Command } from '../command.ts';
import { EXIT, UsageError } from '../failure.ts';
import { loadLevel } from '../load.ts';

export const trace: Command = {
  name: 'trace',
  usage: 'trace FILE --at T[,T...]',
  summary: 'Print where every enemy is at the given times, as JSON.',
  operands: { least: 1, most: 1 },
  options: { at: { value: 'T[,T...]', help: `Seconds from the start of the level, up to ${LIMITS.timelineSeconds}.` } },
  async run({ operands: [file = ''], options }, terminal) {
    const times = parseTimes(options.get('at'));
    const level = await loadLevel(file, terminal);
    if (!level) return EXIT.failure;

    const simulation = createSimulation(level);
    // One time after another, an enemy a line: the whole answer may be too large for one string.
    for (const [position, time] of times.entries()) {
      const { count, group, index, x, y, heading } = simulation.enemiesAt(time);
      const lines = Array.from({ length: count }, (_, i) => {
        const id = simulation.groups[group[i] ?? 0]?.id;
        return JSON.stringify({ group: id, index: index[i], x: x[i], y: y[i], heading: heading[i] });
      });
      const enemies = count === 0 ? '' : `\n    ${escapeInvisible(lines.join(',\n    '))}\n  `;
      terminal.stdout.write(`${position === 0 ? '[' : ','}\n  {"time":${time},"enemies":[${enemies}]}`);
    }
    terminal.stdout.write('\n]\n');
    return EXIT.success;
  },
};

function parseTimes(list: string | undefined): number[] {
  if (list === undefined) throw new UsageError('--at is missing.');
  return list.split(',').map((text) => {
    if (!/^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim())) {
      throw new UsageError(`--at takes seconds from 0 up, such as 0,1.5,30, not ${quote(text)}.`);
    }
    if (Number(text) > LIMITS.timelineSeconds) {
      throw new UsageError(
        `--at ${text} is past the timeline's limit of one hour (${LIMITS.timelineSeconds} seconds).`,
      );
    }
    return Number(text);
  });
}
