import { expect, test } from 'vitest';
import { newLevel, newTowerType } from './create.ts';
import { addTowerPreset } from './edits/addPreset.ts';
import { removeItems, reorderItem } from './edits/items.ts';
import { addSmallerCopy, addStrongerCopy } from './edits/relatives.ts';
import { TOWER_COLORS, towerLook } from './looks.ts';
import { TOWER_PRESETS } from './presets.ts';
import { goldToReach, upgradeTree } from './upgrades.ts';

function levelOf(...types: [id: string, cost: number, upgrades?: string[], more?: object][]) {
  const towerTypes = types.map(([id, cost, upgrades = [], more]) => ({
    id,
    name: id,
    range: 2,
    damage: 10,
    rate: 2,
    cost,
    upgrades: upgrades.map((to) => ({ to })),
    ...more,
  }));
  return { ...newLevel(), towerTypes };
}

const ONLY = { buildable: false };
const outline = (level) => upgradeTree(level).map(({ type, depth }) => '>'.repeat(depth) + type.id);

test('each type is listed once, under the first that leads to it, wherever the file has it', () => {
  const level = levelOf(
    ['c', 1, [], ONLY],
    ['a', 1, ['b', 'gone', 'd']],
    ['b', 1, ['c'], ONLY],
    ['d', 1],
    ['e', 1, ['c']],
  );
  expect(outline(level)).toEqual(['a', '>b', '>>c', '>d', 'e']);
});

test('a circle of upgrades starts at the one that can be built', () => {
  expect(outline(levelOf(['b', 1, ['a'], ONLY], ['a', 1, ['b']], ['self', 1, ['self'], ONLY]))).toEqual([
    'a',
    '>b',
    'self',
  ]);
});

test('a line of 20,000 upgrades is no trouble', () => {
  const {
    towerTypes: [model],
    ...rest
  } = levelOf(['', 1, [], ONLY]);
  const towerTypes = Array.from({ length: 20_000 }, (_, i) => ({
    ...model,
    id: `t${i}`,
    upgrades: [{ to: `t${i + 1}` }],
  }));
  const level = { ...rest, towerTypes };
  expect([towerLook(level, 't19999').rank, goldToReach(level).get('t19999')]).toEqual([19_999, 20_000]);
});

test('an upgrade costs all that is paid on the cheapest way to it', () => {
  const level = levelOf(
    ['a', 50, ['c']],
    ['b', 20, ['b2']],
    ['b2', 10, ['c'], ONLY],
    ['c', 100, ['a'], ONLY],
    ['lone', 7, ['c'], ONLY],
  );
  expect(Object.fromEntries(goldToReach(level))).toEqual({ a: 50, b: 20, b2: 30, c: 130, lone: 7 });
});

test('an upgrade looks like what it comes from, in whatever it does not set itself', () => {
  const level = levelOf(
    ['a', 1, ['b'], { color: 'red', shape: 'drop' }],
    ['b', 1, ['c'], { color: 'blue' }],
    ['c', 1, [], { shape: 'unheard of' }],
  );
  expect(towerLook(level, 'c')).toMatchObject({ color: 'blue', shape: 'drop', rank: 2 });
});

const withNewType = (level) => ({ ...level, towerTypes: [...level.towerTypes, newTowerType(level)] });
const colors = (level) => level.towerTypes.map(({ id }) => towerLook(level, id).color);

test('a new type has a colour of its own, and keeps its look while the ready-made ones go', () => {
  let level = newLevel();
  const names = ['archer', 'cannon', 'frost', 'poison'];
  for (const name of names) level = addTowerPreset(level, TOWER_PRESETS[name]).level;
  level = withNewType(level);
  const own = level.towerTypes.at(-1);
  const look = towerLook(level, own.id);
  expect(colors(level).filter((color) => color === look.color)).toHaveLength(1);
  for (const name of names) {
    level = removeItems(level, 'towerType', [name]).level;
    expect(towerLook(level, own.id)).toEqual(look);
  }
  expect(level.towerTypes).toEqual([own]);
});

test('plain types take the colours in turn, and keep them through a move and a deletion', () => {
  const level = withNewType(withNewType(withNewType(newLevel())));
  const [first, second, third] = TOWER_COLORS;
  expect(colors(level)).toEqual([first, second, third]);
  expect(colors(levelOf(['gun', 1], ['towerType1', 1], ['bow', 1]))).toEqual([first, second, third]);
  expect(colors(reorderItem(level, 'towerType', 'towerType3', -2))).toEqual([third, first, second]);
  expect(colors(removeItems(level, 'towerType', ['towerType1']).level)).toEqual([second, third]);
});

test('a look that came from the list or a deleted parent is written down, but never into version 1', () => {
  const level = levelOf(['a', 1, ['b'], { color: 'red' }], ['b', 1], ['c', 1, [], { shape: 'drop' }], ['d', 1]);
  expect(colors(removeItems(level, 'towerType', ['a']).level)).toEqual(colors(level).slice(1));
  const plain = levelOf(['a', 1], ['b', 1]);
  expect(removeItems(plain, 'towerType', ['a']).level.towerTypes).toEqual([plain.towerTypes[1]]);
});

test('a stronger copy counts on in id and name, and costs as much again', () => {
  const first = levelOf(['gun', 40]);
  let { level } = addStrongerCopy(first, first.towerTypes[0]);
  level = addStrongerCopy(level, level.towerTypes[1]).level;
  level = addStrongerCopy(level, level.towerTypes[0]).level;
  expect(upgradeTree(level).map(({ type: { id, name, cost, damage } }) => [id, name, cost, damage])).toEqual([
    ['gun', 'gun', 40, 10],
    ['gun2', 'gun II', 40, 15],
    ['gun3', 'gun III', 80, 23],
    ['gun4', 'gun II 2', 40, 15],
  ]);
});

test('a smaller copy is a child with no children of its own', () => {
  const before = newLevel();
  const once = addSmallerCopy(before, before.enemies[0]).level;
  const [parent, , child] = addSmallerCopy(once, once.enemies[0]).level.enemies;
  expect(parent.children!.map(({ enemy }) => enemy)).toEqual(['enemy1Small', 'enemy1Small2']);
  expect([child.name, child.health, child.children]).toEqual(['Small Grunt 2', 33, undefined]);
});
