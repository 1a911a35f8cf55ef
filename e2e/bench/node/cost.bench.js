import { figure, median } from '../measure.js';
import { timeCommand } from './command.js';
import { COSTLY, TRIVIAL } from './costlyLevels.js';

/** @typedef {{ seconds: number, megabytes: number } | undefined} Cost Nothing for a command that was stopped. */

const MOST_SECONDS = 5;
const MOST_MEGABYTES = 400;
const MOST_GROWTH = 12;
const STOP_SECONDS = 20;
const ROUNDS = 3;
/** Start-up varies by about this much, so less time beyond it cannot be measured. */
const NOISE_SECONDS = 0.03;

/** @returns {Cost} The least time, as noise only adds and start-up is subtracted. One run, if it is far too slow. */
function costOf(args, level) {
  const input = JSON.stringify(level);
  const runs = [];
  while (runs.length < ROUNDS) {
    const run = timeCommand(args, { input, timeout: STOP_SECONDS * 1000 });
    if (!run || run.seconds > 2 * MOST_SECONDS) return run;
    runs.push(run);
  }
  return { seconds: Math.min(...runs.map((run) => run.seconds)), megabytes: median(runs.map((run) => run.megabytes)) };
}

/** @param {Cost} cost */
function textOf(cost) {
  return cost ? `${figure(cost.seconds)} s, ${figure(cost.megabytes)} MB` : `no answer in ${STOP_SECONDS} s`;
}

function costRow(work, cost, startUp) {
  return {
    work,
    measured: textOf(cost),
    baseline: `start-up, ${textOf(startUp)}`,
    target: `under ${MOST_SECONDS} s and ${MOST_MEGABYTES} MB`,
    met: cost !== undefined && cost.seconds < MOST_SECONDS && cost.megabytes < MOST_MEGABYTES,
  };
}

/** The row of the large level, which has the small one beside it and a second target. */
function growthRow(row, small, large, startUp) {
  const beyond = ({ seconds }) => Math.max(seconds - startUp.seconds, NOISE_SECONDS);
  const growth = small && large && [beyond(large) / beyond(small), large.megabytes / small.megabytes];
  return {
    ...row,
    baseline: `at 1×, ${textOf(small)}`,
    ratio: growth ? `${figure(growth[0])}× time beyond start-up, ${figure(growth[1])}× memory` : '',
    target: `${row.target}, and at most ${MOST_GROWTH}×`,
    met: row.met && growth !== undefined && Math.max(...growth) <= MOST_GROWTH,
  };
}

/** @returns {import('../measure.js').Row[]} */
export default function cost() {
  return COSTLY.flatMap(({ name, at, scales, make }) =>
    [
      ['report', '-'],
      ['trace', '-', '--at', String(at)],
    ].flatMap((args) => {
      const work = `\`${args[0]}\` of ${name}`;
      const [startUp, small] = [costOf(args, TRIVIAL), costOf(args, make(1))];
      const row = costRow(work, small, startUp);
      if (!scales) return [row];
      const large = costOf(args, make(10));
      return [row, growthRow(costRow(`${work}, at 10× the size`, large, startUp), small, large, startUp)];
    }),
  );
}
