import { expect, it } from 'vitest';
import { createSpawner } from './index.ts';
import { at, example, road } from './testing/levels.ts';

const straight = [at(0, 0), at(4, 0)];
const pair = { enemy: 'e', path: 'path1', count: 2 };
const twoWaves = road(straight, {}, { waves: [{ groups: [pair] }, { delay: 1, groups: [pair] }] });

it('describes what is due, and moves its follower on to the end of the step', () => {
  const enemies = [{ id: 'e', name: 'Orc', speed: 2, properties: { armour: 1, flies: false } }];
  const group = { delay: 0.25, healthFactor: 1.5, speedFactor: 2, properties: { armour: 3 } };
  const [spawn] = createSpawner(road(straight, group, { enemies })).advance(0.5);
  expect(spawn).toMatchObject({ wave: 0, group: 'g1', index: 0, time: 0.25, health: 150, speed: 4 });
  expect(spawn.enemy).toMatchObject({ id: 'e', name: 'Orc', health: 100, bounty: 0, livesCost: 1 });
  expect(spawn.properties).toEqual({ armour: 3, flies: false });
  expect(spawn.follow().x).toBe(1);
});

it('holds a wave until it is told that the one before is cleared', () => {
  const spawner = createSpawner(twoWaves);
  expect(spawner.advance(100)).toHaveLength(2);
  expect([spawner.wave, spawner.done]).toEqual([0, false]);
  spawner.waveCleared(0);
  expect(spawner.advance(5).map(({ time }) => time)).toEqual([101, 102]);
  expect([spawner.wave, spawner.done]).toEqual([1, true]);
  expect(() => spawner.waveCleared(2)).toThrow('no wave at index 2');
});

it('starts the next wave early when every enemy is killed, counting each once', () => {
  const spawner = createSpawner(twoWaves);
  const [first, second] = spawner.advance(1).map((spawn) => spawn.follow());
  spawner.remove(first);
  spawner.remove(first);
  second.advance(1.5);
  expect(spawner.advance(1.5)).toEqual([]);
  spawner.remove(second);
  expect(spawner.advance(1)).toMatchObject([{ wave: 1, time: 3.5 }]);
});

it('spawns on the right frame after an hour of small steps', () => {
  const spawner = createSpawner(example('first-path'));
  spawner.advance(0);
  const wrongFrames = [];
  for (let frame = 1; frame <= 3600 * 60; frame++) {
    if (spawner.advance(1 / 60).length !== (frame % 60 === 0 ? 1 : 0)) wrongFrames.push(frame);
  }
  expect(wrongFrames).toEqual([]);
});

it('spreads a flood over several steps and loses none', () => {
  const spawner = createSpawner(road(straight, { count: 100_005, interval: 0 }));
  expect([spawner.advance(Infinity).length, spawner.advance(0).length]).toEqual([100_000, 5]);
});

it('starts at a given wave, with the ids and fork choices that it has in the whole level', () => {
  const spawner = createSpawner(twoWaves, { wave: 1 });
  expect(spawner.wave).toBe(1);
  expect(spawner.advance(5)).toMatchObject([0, 1].map((time) => ({ wave: 1, group: 'g2', time })));
  expect(spawner.done).toBe(true);
  expect(() => createSpawner(twoWaves, { wave: 2 })).toThrow('no wave at index 2');
});
