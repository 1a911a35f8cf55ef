import assert from 'node:assert';
import { Tinypool } from 'tinypool';
import { solve } from '../../../dist/lib/balance/solver/solve.js';
import { addTowerPreset } from '../../../dist/lib/level/edits/addPreset.js';
import { TOWER_PRESETS } from '../../../dist/lib/level/presets.js';
import { amountWithin, figure, median } from '../measure.js';
import { timeCommand } from './command.js';
import { bestOfEveryPlan, rivalMargins } from './rivals.js';
import { example, largerLevel, smallLevel } from './solvableLevels.js';

const SMALL_LEVELS = 100;
const LARGER_LEVELS = 16;
const ROUNDS = 3;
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

function speedRows() {
  const solveOn = (workers) => timeCommand(['solve', SHOWCASE, '--json', '--workers', String(workers)]);
  const [ones, twos] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ones.push(solveOn(1));
    twos.push(solveOn(2));
  }
  assert(new Set([...ones, ...twos].map(({ output }) => output)).size === 1, 'The answers differ.');
  const [one, two] = [ones, twos].map((runs) => median(runs.map(({ seconds }) => seconds)));
  const work = '`solve` of Lantern Pass on two workers';
  return [
    amountWithin(work, two, 20, 's'),
    amountWithin('Its peak memory', median(twos.map(({ megabytes }) => megabytes)), 500, 'MB'),
    // Node compiles the engine in the background, for about two seconds a worker. On two cores one worker has that done
    // on the idle core, while two must make room for it.
    {
      work,
      measured: `${figure(two)} s`,
      baseline: `one worker, ${figure(one)} s`,
      ratio: `${figure(one / two)}× as fast`,
      target: 'at least 1.6×',
      met: one / two >= 1.6,
    },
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
    ...speedRows(),
    ...(await withWorkers(async (run) => [
      await againstEveryPlan(run),
      await againstPlayers(`The search's margin on ${LARGER_LEVELS} larger levels`, larger, run),
      await againstPlayers(`The search's margin on ${examples.length} examples`, examples, run),
    ])),
  ];
}
