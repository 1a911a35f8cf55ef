import { spawnSync } from 'node:child_process';
import { Tinypool } from 'tinypool';
import { solve } from '../../../dist/lib/balance/solver/solve.js';
import { addTowerPreset, TOWER_PRESETS } from '../../../dist/lib/level/presets.js';
import { figure, median } from '../measure.js';
import { check } from './levels.js';
import { bestOfEveryPlan, rivalMargins } from './rivals.js';
import { example, largerLevel, smallLevel } from './solvableLevels.js';

const SMALL_LEVELS = 100;
const LARGER_LEVELS = 16;
const ROUNDS = 3;
const LONGER_EFFORT = 400;
const SHOWCASE = 'public/examples/lantern-pass.json';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

async function withWorkers(work) {
  const filename = import.meta.resolve('../../../dist/lib/cli/searchThread.js');
  const pool = new Tinypool({ filename, minThreads: 2, maxThreads: 2 });
  const result = await work((name, ...args) => pool.run({ name, args }));
  await pool.destroy();
  return result;
}

async function againstEveryPlan(run) {
  const [parts, counts] = [[], []];
  for (let seed = 0; seed < SMALL_LEVELS; seed++) {
    const level = smallLevel(seed);
    const { margin, plans } = bestOfEveryPlan(level);
    parts.push(margin > 0 ? (await solve(level, run)).margin / margin : 1);
    counts.push(plans);
  }
  const near = parts.filter((part) => part >= 0.98).length;
  return {
    work: `The search's margin on ${SMALL_LEVELS} small levels`,
    measured: `within 2% of the best on ${near}`,
    baseline: `every plan, ${figure(Math.min(...counts))} to ${figure(Math.max(...counts))} a level`,
    ratio: `at worst ${figure(Math.min(...parts))}×`,
    target: 'at least 95',
    met: near >= 95,
  };
}

/** An example with no towers of its own gets three of the presets, gold for them, and one life. */
function armed(name) {
  const { archer, cannon, frost } = TOWER_PRESETS;
  return [archer, cannon, frost].reduce((level, preset) => addTowerPreset(level, preset).level, {
    ...example(name),
    gold: 200,
    lives: 1,
    towerTypes: [],
    towers: [],
  });
}

async function againstPlayers(work, levels, run) {
  const all = [];
  for (const level of levels) all.push({ ...rivalMargins(level), found: (await solve(level, run)).margin });
  const ratios = all.map(({ found, greedy }) => found / greedy).filter(Number.isFinite);
  const medianOf = (key) => figure(median(all.map((each) => each[key])));
  return {
    work,
    measured: `a median of ${medianOf('found')}`,
    baseline: `greedy, ${medianOf('greedy')}; random, ${medianOf('random')}`,
    ratio: `${figure(mean(ratios))}× greedy, median ${figure(median(ratios))}×, least ${figure(Math.min(...ratios))}×`,
    target: 'at least 1.15× on average, and never under 1×',
    met: mean(ratios) >= 1.15 && Math.min(...ratios) >= 1,
  };
}

/** From before the workers start. */
async function firstPlanSeconds() {
  const [start, stopping] = [performance.now(), new AbortController()];
  let seconds;
  const onProgress = () => {
    seconds ??= (performance.now() - start) / 1000;
    stopping.abort();
  };
  await withWorkers((run) => solve(example('lantern-pass'), run, { onProgress, stop: stopping.signal }));
  return seconds;
}

function runCommand(workers, ...options) {
  const command = ['dist/lib/cli/main.js', 'solve', SHOWCASE, '--json', '--workers', String(workers), ...options];
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', import.meta.resolve('./peakMemory.js'), ...command],
    {
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    },
  );
  check(status === 0, 'The search failed.');
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(output[3]) / 1024,
    answer: String(output[1]),
  };
}

function workersRow(work, one, two) {
  return {
    work,
    measured: `${figure(two)} s`,
    baseline: `one worker, ${figure(one)} s`,
    ratio: `${figure(one / two)}× as fast`,
    target: 'at least 1.6×',
    met: one / two >= 1.6,
  };
}

/** Each worker compiles the engine for itself, which weighs less in a longer search. */
function longerSearchRow() {
  const [one, two] = [1, 2].map((workers) => runCommand(workers, '--effort', String(LONGER_EFFORT)).seconds);
  return workersRow(`The same with \`--effort ${LONGER_EFFORT}\``, one, two);
}

async function speedRows() {
  const [firsts, ones, twos] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    firsts.push(await firstPlanSeconds());
    ones.push(runCommand(1));
    twos.push(runCommand(2));
  }
  check(new Set([...ones, ...twos].map(({ answer }) => answer)).size === 1, 'The answers differ.');
  const [one, two] = [ones, twos].map((runs) => median(runs.map(({ seconds }) => seconds)));
  const [first, megabytes] = [median(firsts), median(twos.map((each) => each.megabytes))];
  return [
    {
      work: 'A first plan for Lantern Pass',
      measured: `${figure(first)} s`,
      baseline: '',
      ratio: '',
      target: 'within 1 s',
      met: first <= 1,
    },
    {
      work: '`solve` of Lantern Pass',
      measured: `${figure(two)} s, ${figure(megabytes)} MB`,
      baseline: '',
      ratio: '',
      target: 'within 20 s and 500 MB',
      met: two <= 20 && megabytes < 500,
    },
    workersRow('That search on two workers', one, two),
  ];
}

/** @returns {Promise<import('../measure.js').Row[]>} */
export default async function solving() {
  const larger = Array.from({ length: LARGER_LEVELS }, (_, seed) => largerLevel(seed));
  const examples = [
    { ...example('lantern-pass'), plans: [] },
    ...['patrol', 'two-ways-round', 'winding-road'].map(armed),
  ];
  return [
    ...(await speedRows()),
    longerSearchRow(),
    ...(await withWorkers(async (run) => [
      await againstEveryPlan(run),
      await againstPlayers(`The search's margin on ${LARGER_LEVELS} larger levels`, larger, run),
      await againstPlayers(`The search's margin on ${examples.length} examples`, examples, run),
    ])),
  ];
}
