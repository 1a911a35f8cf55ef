import { expect, test } from 'vitest';
import { wave } from '../../balance/testing/levels.ts';
import { battleOn, BOW, only, playTo, waveOf } from '../testing/play.ts';

const TYPES = [
  { ...BOW, rate: 0.5, upgrades: [{ to: 'longbow' }] },
  { ...BOW, id: 'longbow', damage: 20, rate: 1, cost: 45, buildable: false },
];
const build = (x, y, more = {}) => ({ do: 'build', type: 'bow', x, y, ...more });
const upgrade = (x, y, more = {}) => ({ do: 'upgrade', type: 'longbow', x, y, ...more });
const planned = (steps, parts = {}) => battleOn({ towerTypes: TYPES, plans: [{ steps }], ...parts });
const answerTo = (command, parts = {}) => {
  const battle = battleOn({ towerTypes: TYPES, towers: [{ type: 'bow', x: 2, y: 2 }], ...parts });
  return only('refusal', battle.step([command]))[0]?.reason ?? 'done';
};

const SLOTS = { markers: [{ kind: 'slot', x: 6, y: 6, width: 2, height: 2 }] };
const TILES = { tiles: { types: [{ symbol: '#', buildable: false }, { symbol: '.' }], rows: ['. ', '#'] } };

test.each([
  [build(3, 1), {}, 'done'],
  [build(3, 0), {}, 'That place is on the road.'],
  [build(3, 0), { enemies: [{ id: 'grunt', speed: 1, flying: true }] }, 'done'],
  [build(12, 1), {}, 'That place is off the map.'],
  [build(2.3, 2), {}, 'A tower stands there already.'],
  [build(0, 0), TILES, 'done'],
  [build(1, 0), TILES, 'That place is on the road.'],
  [build(0, 1), TILES, 'The tile there is not buildable.'],
  [build(6.9, 5.1), SLOTS, 'done'],
  [build(3, 1), SLOTS, 'There is no slot there.'],
  [build(3, 1), { gold: 59 }, 'It costs 30 gold, and there is 29.'],
  [build(3, 1, { type: 'longbow' }), {}, 'The tower type "longbow" cannot be built: only an upgrade gives it.'],
  [build(3, 1, { type: 'gun' }), {}, 'The level has no tower type "gun".'],
  [build(NaN, 1), {}, 'It needs a place: an x and a y.'],
  [upgrade(2, 2), {}, 'done'],
  [upgrade(2, 2, { type: 'bow' }), {}, 'The tower there is "bow", which has no upgrade to "bow".'],
  [{ do: 'sell', x: 3, y: 1 }, {}, 'No tower stands there.'],
  [{ do: 'call' }, {}, 'Every wave has started.'],
  [{ do: 'dance' }, {}, '"dance" is not build, upgrade, sell or call.'],
])('the command %j in a level with %j: %s', (command, parts, answer) => {
  expect(answerTo(command, parts)).toBe(answer);
});

test('a step that waits for gold holds up the rest, and an illegal one is skipped', () => {
  const waves = [wave('w1', { count: 0 }, { delay: 2, reward: 50 }), wave('w2')];
  const steps = [build(3, 0), build(3, 1), upgrade(3, 1), { do: 'sell', x: 3, y: 1 }];
  const battle = planned(steps, { gold: 30, waves });
  const told = playTo(battle, 3).filter((event) => 'step' in event);
  expect(told.map(({ step, type, time }) => `${step} ${type} ${time}`)).toEqual([
    '0 refusal 0',
    '1 build 0',
    '2 wait 0',
    '2 upgrade 2',
    '3 sell 2',
  ]);
  // 70% of 30 + 45, rounded down.
  expect([battle.gold, battle.towers]).toEqual([5 + 52, []]);
});

test('an upgrade keeps its reload, and a shot in flight the figures that it was fired with', () => {
  const battle = planned([build(0, 1), upgrade(0, 1, { at: 0.5 })], {
    towerTypes: [{ ...TYPES[0], shotSpeed: 1 }, TYPES[1]],
  });
  const hits = only('hit', playTo(battle, 3.5));
  expect(hits.map(({ time, damage }) => `${damage} at ${time}`)).toEqual(['10 at 1', '20 at 2', '20 at 3']);
});

test('a call starts the next wave now and pays its bonus, and a step may wait for that wave', () => {
  const waves = [wave('w1'), wave('w2', { delay: 1 }, { delay: 30, callBonus: 25 })];
  const battle = planned([{ do: 'call', at: 2 }, build(3, 1, { wave: 'w2' })], { waves, gold: 5 });
  const events = playTo(battle, 4);
  const times = ['waveStart', 'spawn', 'build'].map((type) => only(type, events).map(({ time }) => time));
  expect([times, battle.gold]).toEqual([[[0, 2], [0, 3], [2]], 0]);
});

test('a game that was played is a plan', () => {
  const parts = { waves: waveOf({ count: 9, interval: 0.7 }) };
  const commands = new Map([
    [3, build(4, 1)],
    [17, upgrade(4, 1)],
    [80, { do: 'sell', x: 4, y: 1 }],
  ]);
  const played = planned([], parts);
  const replayed = planned(
    Array.from(commands, ([tick, command]) => ({ ...command, at: tick / 10 })),
    parts,
  );
  for (let tick = 0; !played.done; tick++) {
    played.step(commands.has(tick) ? [commands.get(tick)] : []);
    replayed.step();
    expect([replayed.gold, replayed.enemies, replayed.towers]).toEqual([played.gold, played.enemies, played.towers]);
  }
  expect([played.lives, played.gold]).toEqual([4, 84]);
});
