import { runBattle } from '../../../dist/lib/balance/battle/index.js';
import { reportOf } from '../../../dist/lib/balance/report.js';
import { figure, turnAbout } from '../measure.js';
import { check, levelData, windingPath } from './levels.js';
import { open } from './open.js';

const TARGET = 2000;

/** Health grows wave by wave, so that the first waves die early and the last get past every tower. */
export function siege() {
  const path = windingPath('road', 26);
  const waves = Array.from({ length: 50 }, (_, wave) => ({
    groups: [
      { enemy: 'grunt', path: path.id, count: 70, interval: 0.3, healthFactor: 1 + wave / 5, spread: 0.5 },
      { enemy: 'runner', path: path.id, count: 30, interval: 0.5, healthFactor: 1 + wave / 5, delay: 5 },
    ],
  }));
  return levelData({
    paths: [path],
    enemies: [
      { id: 'grunt', speed: 3, health: 100 },
      { id: 'runner', speed: 5, health: 60 },
    ],
    waves,
    towerTypes: [{ id: 'arrow', range: 3, damage: 20, rate: 2 }],
    towers: Array.from({ length: 50 }, (_, i) => ({ type: 'arrow', x: Math.round(i * 1.5), y: i % 2 ? 1 : 4 })),
  });
}

/** @returns {Promise<import('../measure.js').Row[]>} */
export default async function balance() {
  const turns = { warmUp: 2, rounds: 7 };
  // A fresh level each time, so that nothing is remembered from the round before.
  const levels = Array.from({ length: turns.warmUp + turns.rounds }, () => open(siege()));
  let battle;
  const ms = turnAbout({ balance: (round) => reportOf(levels[round], (battle = runBattle(levels[round]))) }, turns);
  const [killed, leaked] = ['killed', 'leaked'].map((key) => battle.waves.reduce((sum, wave) => sum + wave[key], 0));
  check(!battle.cutShort && killed + leaked === 5000, 'The battle was not fought to its end.');
  check(killed > 0 && leaked > 0, 'The battle is one-sided.');
  const ratio = (battle.end * 1000) / ms.balance;
  return [
    {
      work: `Balance of 50 waves, 5,000 enemies and 50 towers (${killed.toLocaleString('en')} killed)`,
      measured: `${figure(ms.balance)} ms`,
      baseline: `real time, ${figure(battle.end)} s`,
      ratio: `${figure(ratio)}× as fast`,
      target: `at least ${figure(TARGET)}×`,
      met: ratio >= TARGET,
    },
  ];
}
