import { pathToFileURL } from 'node:url';
import { createSimulation } from 'marchline/core';
import { figure, turnAbout } from '../measure.js';
import { releasedFolder } from '../released.js';
import { classicLoop, floor, phaserPath, TICK, yukaVehicles } from './baselines.js';
import { check, lengthOf, levelData, windingPath } from './levels.js';

const ALIVE = 100_000;
const SPEED = 2;
/** The part of the road that the crowd fills at the start, which leaves it room to walk on. */
const FILLED = 0.85;
const TURNS = { warmUp: 8, rounds: 21 };

function simulationOf(paths, interval, spread, create = createSimulation) {
  const groups = [{ enemy: 'grunt', path: paths[0].id, count: ALIVE, interval, spread }];
  return create(levelData({ paths, enemies: [{ id: 'grunt', speed: SPEED }], waves: [{ groups }] }));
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
    check(apart <= tolerance, `${name} has enemy ${i} ${apart} cells from where enemiesAt has it.`);
  }
}

function measure(waypointCount, released) {
  const path = windingPath('road', waypointCount);
  const start = (FILLED * lengthOf(path.waypoints)) / SPEED;
  const interval = start / ALIVE;
  const distances = Array.from({ length: ALIVE }, (_, i) => (start - i * interval) * SPEED);
  const crowd = { waypoints: path.waypoints, speed: SPEED, distances };
  const plain = simulationOf([path], interval, 0);
  const rich = simulationOf(withForksAndCurves(path), interval, 0.8);
  const plainBefore = simulationOf([path], interval, 0, released);
  const richBefore = simulationOf(withForksAndCurves(path), interval, 0.8, released);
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
      plainBefore: (round) => plainBefore.enemiesAt(timeOf(round)),
      richBefore: (round) => richBefore.enemiesAt(timeOf(round)),
      floor: (round) => write(timeOf(round)),
    },
    TURNS,
  );

  const end = timeOf(TURNS.warmUp + TURNS.rounds - 1);
  const frame = plain.enemiesAt(end);
  check(frame.count === ALIVE && rich.enemiesAt(end).count === ALIVE, 'Not every enemy is alive.');
  checkPositions('The classic loop', classic, frame, 1e-6);
  checkPositions('Phaser', phaser, frame, 1e-6);
  // Steering turns up to a step before a corner, and so gains up to two.
  checkPositions('yuka', yuka, frame, 2 * SPEED * TICK);
  return ms;
}

function rowsFor(waypointCount, released) {
  const ms = measure(waypointCount, released);
  const work = `\`enemiesAt\`, 100,000 alive, ${waypointCount.toLocaleString('en')} waypoints`;
  const faster = (baseline, time, least) => ({
    work,
    measured: `${figure(ms.plain)} ms`,
    baseline,
    ratio: `${figure(time / ms.plain)}× as fast`,
    target: `at least ${least}×`,
    met: time / ms.plain >= least,
  });
  const within = (name, time, baseline, baseTime, most) => ({
    work: name,
    measured: `${figure(time)} ms`,
    baseline: `${baseline}, ${figure(baseTime)} ms`,
    ratio: `${figure(time / baseTime)}× the time`,
    target: `within ${most}×`,
    met: time / baseTime <= most,
  });
  return [
    faster(`the classic loop, ${figure(ms.classic)} ms (released: ${figure(ms.plainBefore)} ms)`, ms.classic, 8),
    faster(`Phaser, ${figure(ms.phaser)} ms; yuka, ${figure(ms.yuka)} ms`, Math.min(ms.phaser, ms.yuka), 5),
    within(work, ms.plain, 'the floor', ms.floor, 6),
    within(
      'The same with forks, curves and spread',
      ms.rich,
      `the plain case (released: ${figure(ms.richBefore / ms.plainBefore)}×)`,
      ms.plain,
      4,
    ),
  ];
}

/** @returns {Promise<import('../measure.js').Row[]>} */
export default async function movement() {
  const released = await import(pathToFileURL(`${releasedFolder()}/dist/lib/core/index.js`).href);
  return [12, 1000].flatMap((count) => rowsFor(count, released.createSimulation));
}
