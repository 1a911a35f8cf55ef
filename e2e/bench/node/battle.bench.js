import assert from 'node:assert';
import { fight } from '../../../dist/lib/balance/fight.js';
import { Replay } from '../../../dist/lib/balance/Replay.js';
import { setUp } from '../../../dist/lib/battle/internal.js';
import { timeBeside, turnAbout } from '../measure.js';
import { open } from './open.js';
import { siege, siegeWithEveryRule } from './siege.js';

const FRAME_MS = 1000 / 60;
const PLACES = 200;

/** The slowest of many places, each reached from far away, and each timed by the median of five visits. */
function slowestSeek(level, { end, checkpoints }) {
  const replay = new Replay(setUp(level), () => assert.fail('Nothing fights.'));
  const seeks = Array.from({ length: PLACES }, (_, i) => {
    const time = (((i * 77) % PLACES) / PLACES) * end + 0.004;
    return [time, () => replay.seek(time, checkpoints) && replay.enemies()];
  });
  return Math.max(...Object.values(turnAbout(Object.fromEntries(seeks), { warmUp: 1, rounds: 5 })));
}

function fightWhole(level) {
  const outcome = fight(level);
  assert(!outcome.cut && outcome.steps.every(({ time }) => time < Infinity), 'The battle was not fought whole.');
  return outcome;
}

/** @returns {import('../measure.js').Row[]} */
export default function battle() {
  const levels = {
    plain: open(siege()),
    every: open(siegeWithEveryRule()),
    enemies: open(siegeWithEveryRule({ enemies: 10 })),
    towers: open(siegeWithEveryRule({ towers: 10 })),
  };
  const battles = Object.entries(levels).map(([name, level]) => [name, () => fightWhole(level)]);
  const ms = turnAbout(Object.fromEntries(battles), { warmUp: 1, rounds: 5 });
  const outcome = fightWhole(levels.plain);
  assert(
    ['killed', 'leaked'].every((key) => outcome.waves.some((wave) => wave[key] > 0)),
    'The battle is one-sided.',
  );
  const growth = { baseline: 'at 1×', baselineMs: ms.every, most: 12 };
  return [
    // Nearly all the extra time goes to healers, who look for those in range on every tick. To skip those looks, the
    // engine would have to predict when moving enemies meet, and a slow spoils any such prediction.
    timeBeside('A battle of 5,000 enemies and 50 towers, with every rule in use', ms.every, {
      baseline: 'damage alone',
      baselineMs: ms.plain,
      most: 2,
    }),
    timeBeside('Every rule, with 10× the enemies', ms.enemies, growth),
    timeBeside('Every rule, with 10× the towers', ms.towers, growth),
    timeBeside(
      `A seek with damage alone, the slowest of ${PLACES} places`,
      slowestSeek(levels.plain, structuredClone(outcome)),
      {
        baseline: 'one frame',
        baselineMs: FRAME_MS,
        most: 1,
      },
    ),
  ];
}
