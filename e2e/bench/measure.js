/**
 * One line of the table.
 * @typedef {{ work: string, measured: string, baseline?: string, ratio?: string, target: string, met: boolean }} Row
 */

/**
 * @param {readonly number[]} values
 * @returns {number}
 */
export function median(values) {
  return percentile(values, 50);
}

/**
 * Interpolates between the two nearest values.
 * @param {readonly number[]} values
 * @param {number} p From 0 to 100.
 * @returns {number}
 */
export function percentile(values, p) {
  if (values.length === 0) throw new RangeError('Nothing was measured.');
  const sorted = values.toSorted((a, b) => a - b);
  const rank = ((sorted.length - 1) * p) / 100;
  const below = sorted[Math.floor(rank)];
  return below + (sorted[Math.ceil(rank)] - below) * (rank % 1);
}

/**
 * Times each piece of work once a round, so that a busy moment of the machine falls on all alike.
 * @template {string} Name
 * @param {Record<Name, (round: number) => unknown>} works
 * @param {{ rounds: number, warmUp: number }} options
 * @returns {Record<Name, number>} The median milliseconds of each.
 */
export function turnAbout(works, { rounds, warmUp }) {
  const entries = Object.entries(works).map(([name, work]) => ({ name, work, times: [] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const { work, times } of entries) {
      const start = performance.now();
      work(round);
      if (round >= warmUp) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}

/**
 * Three significant digits, with thousands marked.
 * @param {number} value
 * @returns {string}
 */
export function figure(value) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/**
 * A time that should stay within `most` times its baseline's.
 * @param {string} work
 * @param {number} ms
 * @param {{ baseline: string, baselineMs: number, most: number }} beside
 * @returns {Row}
 */
export function timeBeside(work, ms, { baseline, baselineMs, most }) {
  return {
    work,
    measured: `${figure(ms)} ms`,
    baseline: `${baseline}, ${figure(baselineMs)} ms`,
    ratio: `${figure(ms / baselineMs)}×`,
    target: `at most ${most}×`,
    met: ms <= most * baselineMs,
  };
}

/**
 * An amount that should stay within `most` of its unit.
 * @param {string} work
 * @param {number} amount
 * @param {number} most
 * @param {string} unit
 * @returns {Row}
 */
export function amountWithin(work, amount, most, unit) {
  return { work, measured: `${figure(amount)} ${unit}`, target: `at most ${most} ${unit}`, met: amount <= most };
}
