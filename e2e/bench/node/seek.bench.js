import assert from 'node:assert';
import { createSimulation } from 'marchline/core';
import { figure, turnAbout } from '../measure.js';
import { ClassicEnemy, TICK, vectorsOf } from './baselines.js';
import { levelData, windingPath } from './levels.js';

const ENEMIES = 100_000;
const TIME = 600;
const SPEED = 2;
const INTERVAL = TIME / ENEMIES;
/** A whole replay takes about a minute. Enemies do not affect each other, so one in this many is replayed. */
const SAMPLE = 500;
const TARGET = 1000;

function replay(waypoints) {
  const enemies = [];
  for (let tick = 1; tick <= Math.round(TIME / TICK); tick++) {
    for (let i = 0; i < enemies.length; i++) enemies[i].walk(SPEED * TICK);
    while (enemies.length * SAMPLE < ENEMIES) {
      const age = tick * TICK - enemies.length * SAMPLE * INTERVAL;
      if (age < 0) break;
      enemies.push(new ClassicEnemy(waypoints));
      enemies.at(-1).walk(age * SPEED);
    }
  }
  return enemies;
}

/** @returns {import('../measure.js').Row[]} */
export default function seek() {
  const path = windingPath('road', 1000);
  const groups = [{ enemy: 'grunt', path: path.id, count: ENEMIES, interval: INTERVAL }];
  const level = levelData({ paths: [path], enemies: [{ id: 'grunt', speed: SPEED }], waves: [{ groups }] });
  const waypoints = vectorsOf(path.waypoints);
  let frame;
  let replayed;
  const ms = turnAbout(
    { seek: () => (frame = createSimulation(level).enemiesAt(TIME)), replay: () => (replayed = replay(waypoints)) },
    { warmUp: 3, rounds: 11 },
  );
  assert(frame.count === ENEMIES && replayed.length * SAMPLE === ENEMIES, 'Not every enemy is alive.');
  replayed.forEach(({ position: { x, y } }, i) => {
    const apart = Math.hypot(x - frame.x[i * SAMPLE], y - frame.y[i * SAMPLE]);
    assert(apart < 1e-6, `The replay has enemy ${i * SAMPLE} ${apart} cells from where the seek has it.`);
  });
  const ratio = (ms.replay * SAMPLE) / ms.seek;
  return [
    {
      work: 'A seek to minute 10, 100,000 enemies, compiling the level included',
      measured: `${figure(ms.seek)} ms`,
      baseline: `replaying the classic loop, ${figure((ms.replay * SAMPLE) / 1000)} s (${SAMPLE} × a sample)`,
      ratio: `${figure(ratio)}× as fast`,
      target: `at least ${figure(TARGET)}×`,
      met: ratio >= TARGET,
    },
  ];
}
