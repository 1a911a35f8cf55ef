import { GCProfiler, getHeapStatistics } from 'node:v8';
import { writeLevel } from 'marchline/formats';
import { findProblems } from '../../../dist/lib/level/problems/index.js';
import { figure, median } from '../measure.js';
import { levelData, windingPath } from './levels.js';
import { open } from './open.js';

const FORMATS = ['json', 'xml', 'routes-json', 'routes-xml', 'tmj', 'tmx'];
const SCALE = 10;
const MOST = 12;
const WARM_UP = 1;
const ROUNDS = 9;

/** At size 1: 1,000 waypoints on 10 paths with a shortcut each, 9,000 tiles, 10 waves and 50 towers. */
function levelOfSize(size) {
  const paths = Array.from({ length: 10 * size }, (_, i) => windingPath(`road${i}`, 100, i * 3));
  for (const { waypoints } of paths) waypoints[20].links = [{ to: waypoints[24].id }];
  const grid = { width: 300, height: 30 * size };
  const types = [
    { symbol: '.', name: 'Grass', color: '#44aa44', walkable: true, buildable: true },
    { symbol: '#', name: 'Rock', color: '#888888', walkable: false, buildable: false },
  ];
  const rows = Array.from({ length: grid.height }, (_, y) => '#'.padStart(1 + ((y * 37) % 300), '.').padEnd(300, '.'));
  return open(
    levelData({
      grid,
      tiles: { types, rows },
      paths,
      enemies: [{ id: 'grunt', speed: 2 }],
      waves: paths.map(({ id }) => ({ after: 'spawned', groups: [{ enemy: 'grunt', path: id, count: 20 }] })),
      towerTypes: [{ id: 'arrow', range: 3, damage: 20, rate: 2 }],
      towers: Array.from({ length: 50 * size }, (_, i) => ({
        type: 'arrow',
        x: (i % 5) * 60,
        y: Math.floor(i / 5) * 3,
      })),
    }),
  );
}

/**
 * Each input is used once, so that nothing is remembered. Memory is all that the work puts on the heap, whether it is
 * collected meanwhile or not: unlike the peak, which it bounds, that does not depend on when the collector runs.
 */
function costOf(work, inputs) {
  const profiler = new GCProfiler();
  const heapBefore = getHeapStatistics().used_heap_size;
  profiler.start();
  const start = performance.now();
  for (const input of inputs) work(input);
  const ms = performance.now() - start;
  let bytes = getHeapStatistics().used_heap_size - heapBefore;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return { ms: ms / inputs.length, megabytes: bytes / 1e6 / inputs.length };
}

function compare(name, work, smallInput, largeInput) {
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => [
    // Ten in a row pay their share of garbage collection, which one alone would often leave to the large level.
    costOf(
      work,
      Array.from({ length: SCALE }, () => structuredClone(smallInput)),
    ),
    costOf(work, [structuredClone(largeInput)]),
  ]).slice(WARM_UP);
  const [small, large] = [0, 1].map((size) => ({
    ms: median(rounds.map((round) => round[size].ms)),
    megabytes: median(rounds.map((round) => round[size].megabytes)),
  }));
  const time = large.ms / small.ms;
  const memory = large.megabytes / small.megabytes;
  return {
    work: `${name} at 10× the size`,
    measured: `${figure(large.ms)} ms, ${figure(large.megabytes)} MB`,
    baseline: `at 1×, ${figure(small.ms)} ms, ${figure(small.megabytes)} MB`,
    ratio: `${figure(time)}× time, ${figure(memory)}× memory`,
    target: `at most ${MOST}×`,
    met: time <= MOST && memory <= MOST,
  };
}

/** @returns {import('../measure.js').Row[]} */
export default function scaling() {
  const levels = [levelOfSize(1), levelOfSize(SCALE)];
  const filesOf = (format) => levels.map((level) => writeLevel(level, format).text);
  return [
    ...['json', 'xml'].map((format) => compare(`Open \`${format}\``, open, ...filesOf(format))),
    compare('Validate', findProblems, ...levels),
    ...FORMATS.map((format) => compare(`Export \`${format}\``, (level) => writeLevel(level, format), ...levels)),
  ];
}
