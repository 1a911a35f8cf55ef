import assert from 'node:assert';
import { createSimulation } from 'marchline/core';
import { figure, timeBeside, turnAbout } from '../measure.js';
import { classicLoop, floor, phaserPath, TICK, yukaVehicles } from './baselines.js';
import { lengthOf, levelData, windingPath } from './levels.js';

const ALIVE = 100_000;
const SPEED = 2;
/** The part of the road that the crowd fills at the start, which leaves it room to walk on. */
const FILLED = 0.85;
const TURNS = { warmUp: 8, rounds: 21 };

function simulationOf(paths, interval, spread) {
  const groups = [{ enemy: 'grunt', path: paths[0].id, count: ALIVE, interval, spread }];
  return createSimulation(levelData({ paths, enemies: [{ id: 'grunt', speed: SPEED }], waves: [{ groups }] }));
}

/** The same road as a curve, with two detours in a row, one taken by half and one by a quarter: four routes. */
function withForksAndCurves({ id, waypoints }) {
  const main = structuredClone(waypoints);
  const span = Math.floor(main.length / 4);
  const detours = [1, 2 * span + 1].map((from, n) => {
    const points = main.slice(from + 1, from + span).map(({ x, y }, i) => ({ id: `detour${n}-${i}`, x, y: y + 8 }));
    Object.assign(main[from], { weight: n === 0 ? 1 : 3, links: [{ to: points[0].id }] });
    points.at(-1).links = [{ to: main[from + span].id }];
    return { id: `detour${n}`, smooth: true, waypoints: points };
  });
  return [{ id, smooth: true, waypoints: main }, ...detours];
}

function checkPositions(name, mover, frame, tolerance) {
  for (let i = 0; i < ALIVE; i++) {
    const { x, y } = mover.positionOf(i);
    const apart = Math.hypot(x - frame.x[i], y - frame.y[i]);
    assert(apart <= tolerance, `${name} has enemy ${i} ${apart} cells from where enemiesAt has it.`);
  }
}

function measure(waypointCount) {
  const path = windingPath('road', waypointCount);
  const start = (FILLED * lengthOf(path.waypoints)) / SPEED;
  const interval = start / ALIVE;
  const distances = Array.from({ length: ALIVE }, (_, i) => (start - i * interval) * SPEED);
  const crowd = { waypoints: path.waypoints, speed: SPEED, distances };
  const plain = simulationOf([path], interval, 0);
  const rich = simulationOf(withForksAndCurves(path), interval, 0.8);
  const [classic, phaser, yuka] = [classicLoop(crowd), phaserPath(crowd), yukaVehicles(crowd)];
  const write = floor(ALIVE);
  const timeOf = (round) => start + (round + 1) * TICK;
  const ms = turnAbout(
    {
      classic: classic.tick,
      plain: (round) => plain.enemiesAt(timeOf(round)),
      phaser: phaser.tick,
      rich: (round) => rich.enemiesAt(timeOf(round)),
      yuka: yuka.tick,
      floor: (round) => write(timeOf(round)),
    },
    TURNS,
  );

  const end = timeOf(TURNS.warmUp + TURNS.rounds - 1);
  const frame = plain.enemiesAt(end);
  assert(frame.count === ALIVE && rich.enemiesAt(end).count === ALIVE, 'Not every enemy is alive.');
  checkPositions('The classic loop', classic, frame, 1e-6);
  checkPositions('Phaser', phaser, frame, 1e-6);
  // Steering turns up to a step before a corner, and so gains up to two.
  checkPositions('yuka', yuka, frame, 2 * SPEED * TICK);
  return ms;
}

function rowsFor(waypointCount) {
  const ms = measure(waypointCount);
  const work = `\`enemiesAt\`, 100,000 alive, ${waypointCount.toLocaleString('en')} waypoints`;
  const faster = (baseline, time, least) => ({
    work,
    measured: `${figure(ms.plain)} ms`,
    baseline,
    ratio: `${figure(time / ms.plain)}× as fast`,
    target: `at least ${least}×`,
    met: time / ms.plain >= least,
  });
  return [
    faster(`the classic loop, ${figure(ms.classic)} ms`, ms.classic, 8),
    // On 12 waypoints Phaser itself takes only six times as long as the floor, which leaves little for the arithmetic.
    faster(`Phaser, ${figure(ms.phaser)} ms; yuka, ${figure(ms.yuka)} ms`, Math.min(ms.phaser, ms.yuka), 5),
    timeBeside(work, ms.plain, { baseline: 'the floor', baselineMs: ms.floor, most: 6 }),
    // A curve has many pieces to a leg, so on a long road nearly every enemy's piece has to be fetched from memory.
    timeBeside('The same with forks, curves and spread', ms.rich, {
      baseline: 'the plain case',
      baselineMs: ms.plain,
      most: 4,
    }),
  ];
}

/** @returns {import('../measure.js').Row[]} */
export default function movement() {
  return [12, 1000].flatMap(rowsFor);
}
