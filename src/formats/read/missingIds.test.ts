import { expect, test } from 'vitest';
import { createSimulation, createSpawner, type LevelData } from '../../core/index.ts';
import { jsonLevel, readClean } from '../testing/levels.ts';

// The core and the reader each fill in missing ids, and a random fork is drawn from its id and the group's.
function levelText(takenIds: boolean) {
  const id = (taken: string) => (takenIds ? { id: taken } : {});
  const fork = { x: 2, y: 0, split: 'random', links: [{ to: takenIds ? 'p1' : 'p4' }] };
  const group = {
    enemy: takenIds ? 'enemy2' : 'enemy1',
    path: takenIds ? 'path2' : 'path1',
    count: 20,
    interval: 0.2,
    spread: 1,
  };
  const fields = {
    paths: [
      { waypoints: [{ x: 0, y: 0 }, fork, { x: 7, y: 0 }] },
      {
        ...id('path1'),
        waypoints: [
          { ...id('p1'), x: 2, y: 3 },
          { x: 7, y: 3 },
        ],
      },
    ],
    enemies: [{ speed: 2 }, { ...id('enemy1'), speed: 5 }],
    waves: [{ groups: [group, group] }, { ...id('w1'), groups: [{ ...group, ...id('g1') }] }],
  };
  return jsonLevel(JSON.stringify(fields).slice(1, -1));
}

function play(level: LevelData) {
  const { enemiesAt, groups, waves, end } = createSimulation(level);
  const frames = [0.2, 0.4, 0.8].map((share) => {
    const { count, x, y } = enemiesAt(share * end);
    return Array.from({ length: count }, (_, i) => [x[i], y[i]]);
  });
  const walks = createSpawner(level)
    .advance(4)
    .map((spawn) => {
      const follower = spawn.follow();
      follower.advance(60);
      return [spawn.group, spawn.enemy.id, follower.passed.map(({ id }) => id)];
    });
  return { groups, waves, frames, walks };
}

test.each([
  ['no ids', false],
  ['a few ids that the filling must step over', true],
])('a file with %s moves the same raw as after reading', (_, takenIds) => {
  const text = levelText(takenIds);
  const raw = play(JSON.parse(text));
  expect(raw).toEqual(play(readClean(text)));
  expect(new Set(raw.frames.flat().map(([, y]) => Math.round(y! / 3) + 0))).toEqual(new Set([0, 1]));
});
