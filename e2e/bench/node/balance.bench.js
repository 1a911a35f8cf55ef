import { pathToFileURL } from 'node:url';
import { fight } from '../../../dist/lib/balance/fight.js';
import { Replay } from '../../../dist/lib/balance/Replay.js';
import { reportOf } from '../../../dist/lib/balance/report.js';
import { setUp } from '../../../dist/lib/battle/internal.js';
import { figure, turnAbout } from '../measure.js';
import { releasedFolder } from '../released.js';
import { check } from './levels.js';
import { open } from './open.js';
import { siege } from './siege.js';

const FRAME_MS = 1000 / 60;
const PLACES = 200;

/** The slowest of many places, each reached from far away, and each timed by the median of five visits. */
function slowestSeek(level, { end, checkpoints }) {
  const replay = new Replay(setUp(level), () => check(false, 'Nothing fights.'));
  const seeks = Array.from({ length: PLACES }, (_, i) => {
    const time = (((i * 77) % PLACES) / PLACES) * end + 0.004;
    return [time, () => replay.seek(time, checkpoints) && replay.enemies()];
  });
  return Math.max(...Object.values(turnAbout(Object.fromEntries(seeks), { warmUp: 1, rounds: 5 })));
}

/** @returns {Promise<import('../measure.js').Row[]>} */
export default async function balance() {
  const lib = pathToFileURL(`${releasedFolder()}/dist/lib/balance`).href;
  const released = { ...(await import(`${lib}/battle/index.js`)), ...(await import(`${lib}/report.js`)) };
  const turns = { warmUp: 2, rounds: 9 };
  // A fresh level each time, so that nothing is remembered from the round before.
  const levels = Array.from({ length: turns.warmUp + turns.rounds }, () => open(siege()));
  let outcome;
  let before;
  const ms = turnAbout(
    {
      now: (round) => reportOf(levels[round], (outcome = fight(levels[round]))),
      released: (round) => released.reportOf(levels[round], (before = released.runBattle(levels[round]))),
    },
    turns,
  );
  const [killed, leaked] = ['killed', 'leaked'].map((key) => outcome.waves.reduce((sum, wave) => sum + wave[key], 0));
  check(!outcome.cut && killed + leaked === 5000, 'The battle was not fought to its end.');
  check(killed > 0 && leaked > 0, 'The battle is one-sided.');
  check(
    outcome.waves.every((wave, i) => wave.killed === before.waves[i].killed),
    'The two battles differ.',
  );
  const seek = slowestSeek(levels[0], structuredClone(outcome));
  return [
    {
      work: `Balance of 50 waves, 5,000 enemies and 50 towers (${killed.toLocaleString('en')} killed)`,
      measured: `${figure(ms.now)} ms`,
      baseline: `the released build, ${figure(ms.released)} ms`,
      ratio: `${figure(ms.released / ms.now)}× as fast`,
      target: 'at least 1×',
      met: ms.now <= ms.released,
    },
    {
      work: `A seek in that battle, the slowest of ${PLACES} places`,
      measured: `${figure(seek)} ms`,
      baseline: `one frame, ${figure(FRAME_MS)} ms`,
      ratio: `${figure(seek / FRAME_MS)}×`,
      target: 'under 1×',
      met: seek < FRAME_MS,
    },
  ];
}
