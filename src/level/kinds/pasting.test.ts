import { expect, test } from 'vitest';
import { copyItems } from '../edits/fragment.ts';
import { levelSchema, type Level, type LevelInput } from '../schema.ts';
import { KINDS } from './index.ts';

type Enemies = NonNullable<LevelInput['enemies']>;

function levelOf(enemies: Enemies, waves: LevelInput['waves'] = []): Level {
  return levelSchema.parse({ format: 'marchline', version: 2, grid: { width: 9, height: 9 }, enemies, waves });
}

function pasted(enemies: Enemies, into: Level): Level {
  const from = levelOf(enemies, [
    { id: 'rush', groups: enemies.map(({ id }, at) => ({ id: `g${at + 7}`, enemy: id })) },
  ]);
  return KINDS.wave.paste(
    { level: into, selection: { kind: 'level', ids: [] } },
    copyItems(from, 'wave', ['rush']).level,
  ).level;
}

const sprinter = { id: 'sprinter', speed: 4 };
const sent = ({ waves }: Level): string[] => waves.at(-1)!.groups.map(({ enemy }) => enemy);

test('waves that are pasted into another level keep their ids, and so do their groups and enemies', () => {
  const enemies = [sprinter, { id: 'enemy5', name: 'Bat', speed: 1 }];
  const level = pasted(enemies, levelOf([]));
  expect(level.enemies).toEqual(levelOf(enemies).enemies);
  expect(level.waves).toMatchObject([{ id: 'rush', groups: [{ id: 'g7' }, { id: 'g8' }] }]);
  const twice = pasted(enemies, level);
  expect(twice.enemies).toBe(level.enemies);
  expect(twice.waves[1]).toMatchObject({ id: 'w1', groups: [{ id: 'g1' }, { id: 'g2' }] });
});

test.each([
  ['the same in all', sprinter],
  ['named otherwise', { ...sprinter, name: 'Runner' }],
  ['under another id', { ...sprinter, id: 'enemy2', name: 'Sprinter' }],
  ['in another colour', { ...sprinter, color: 'red' }],
])('an enemy that plays alike is reused: %s', (_, own) => {
  const level = pasted([sprinter], levelOf([own]));
  expect([level.enemies.length, sent(level)]).toEqual([1, [own.id]]);
});

test('an enemy with other figures comes beside its namesake, once', () => {
  const level = pasted([sprinter], pasted([sprinter], levelOf([{ ...sprinter, speed: 9 }])));
  expect(level.enemies).toMatchObject([{ speed: 9 }, { name: 'sprinter 2', speed: 4 }]);
  expect(sent(level)).toEqual([level.enemies[1]!.id]);
});

test('a parent is reused only if its children play alike too', () => {
  const parent = { id: 'slime', speed: 1, children: [{ enemy: 'sprinter' }, { enemy: 'slime' }] };
  expect(pasted([parent, sprinter], levelOf([parent, sprinter])).enemies).toHaveLength(2);
  expect(pasted([parent, sprinter], levelOf([parent, { ...sprinter, speed: 9 }])).enemies).toHaveLength(4);
});

test("a stranger that only shares the editor's id is not reused, and no two enemies get one id", () => {
  const enemies = ['Bat', 'Imp'].map((name, at) => ({ id: `enemy${at + 1}`, name, speed: 2 }));
  expect(sent(pasted(enemies, levelOf([{ id: 'enemy1', name: 'Grunt', speed: 2 }])))).toEqual(['enemy3', 'enemy2']);
});
