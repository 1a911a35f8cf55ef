import { fight } from '../../../dist/lib/balance/fight.js';
import { figure, turnAbout } from '../measure.js';
import { check } from './levels.js';
import { open } from './open.js';
import { siege, siegeWithEveryRule } from './siege.js';

function row(work, ms, beside, besideMs, most) {
  return {
    work,
    measured: `${figure(ms)} ms`,
    baseline: `${beside}, ${figure(besideMs)} ms`,
    ratio: `${figure(ms / besideMs)}×`,
    target: `at most ${most}×`,
    met: ms <= most * besideMs,
  };
}

/** @returns {Promise<import('../measure.js').Row[]>} */
export default async function rules() {
  const every = siegeWithEveryRule();
  const selfish = every.enemies.map((enemy) => (enemy.heal ? { ...enemy, heal: { ...enemy.heal, range: 0 } } : enemy));
  const levels = {
    plain: siege(),
    every,
    selfish: { ...every, enemies: selfish },
    enemies: siegeWithEveryRule({ enemies: 10 }),
    towers: siegeWithEveryRule({ towers: 10 }),
  };
  const battles = Object.entries(levels).map(([name, data]) => {
    const level = open(data);
    const play = () => {
      const { cut, steps } = fight(level);
      check(!cut && steps.every(({ time }) => time < Infinity), `The battle "${name}" was not fought whole.`);
    };
    return [name, play];
  });
  const ms = turnAbout(Object.fromEntries(battles), { warmUp: 1, rounds: 5 });
  return [
    row('That battle with every rule in use', ms.every, 'the plain one', ms.plain, 2),
    row('Every rule, but healers heal only themselves', ms.selfish, 'the plain one', ms.plain, 2),
    row('Every rule, with 10× the enemies', ms.enemies, 'at 1×', ms.every, 12),
    row('Every rule, with 10× the towers', ms.towers, 'at 1×', ms.every, 12),
  ];
}
