import { expect, test } from 'vitest';
import { newEnemy, newLevel } from '../level/create.ts';
import { enemyLook } from '../level/looks.ts';
import { broughtIds, withBrought } from '../level/project/bringing.ts';
import { ownerOf, withRoster } from '../level/project/roster.ts';
import type { Level } from '../level/schema.ts';
import { previewSheets, type SheetSettings } from './sheetImport.ts';
import { PASTED } from '../formats/pasted.ts';
import { shortNumbers } from '../formats/sheets/shortNumbers.ts';

async function bring(level: Level, text: string, name = PASTED, settings?: SheetSettings) {
  const preview = await previewSheets([new File([text], name)], level, settings);
  const after = { ...level, ...preview.parts };
  return { ...preview, after, counts: after.waves.map(({ groups }) => groups[0].count) };
}

const START = 'Wave,Enemy,Count,Reward,Wave name\n1,Rat,1,10,\n2,Rat,2,20,Rush\n3,Dragon (Boss),3,30,';
const start = async () => (await bring({ ...newLevel(), waves: [], enemies: [] }, START, 'a.csv')).after;

test.each([
  [PASTED, 'Wave,Enemy,Count\n2,Rat,9', undefined, [1, 9, 3]],
  [PASTED, 'Wave,Enemy,Count\n0,Rat,8\n1,Rat,9', undefined, [8, 9, 3]],
  [PASTED, 'Wave,Enemy,Count\nrush,Rat,9\nFinale,Rat,7', undefined, [1, 9, 3, 7]],
  [PASTED, 'Enemy,Count\nRat,9', undefined, [1, 2, 3, 9]],
  [PASTED, 'Wave,Enemy,Count\n2,Rat,9', 'all', [9]],
  ['a.csv', 'Wave,Enemy,Count\n1,Rat,9', undefined, [9]],
  ['a.csv', 'Wave,Enemy,Count\n3,Rat,9\n4,Rat,8', undefined, [1, 2, 9, 8]],
  ['a.csv', 'Wave,Enemy,Count\n11,Rat,9', undefined, [9]],
  ['a.csv', 'Wave,Wave id,Group id,Enemy,Count\n1,wave1,group1,Rat,9', 'after', [1, 2, 3, 9]],
] as const)('the waves of %s %j, placed %s', async (name, text, placing, expected) => {
  const { counts, after } = await bring(await start(), text, name, { placing });
  expect(counts).toEqual(expected);
  expect(new Set(after.waves.flatMap(({ id, groups }) => [id, groups[0].id])).size).toBe(2 * counts.length);
});

test('a replaced wave keeps what the sheet is silent on, and one past the end says where it goes', async () => {
  const level = await start();
  const { after, messages } = await bring(level, 'Wave,Enemy,Count\n2,Rat,9\n7,Rat,5');
  expect(after.waves[1]).toMatchObject({ id: level.waves[1].id, name: 'Rush', reward: 20 });
  expect(messages.map(({ text }) => text)).toContain('The level has no wave 6, so wave 7 becomes wave 4.');
});

test('an enemy stands in for an unknown name, in waves and among children', async () => {
  const level = await start();
  const { id } = level.enemies[1];
  const standIns = [{ name: 'Dragon', id }];
  const waves = await bring(level, 'Wave,Enemy,Count\n1,Dragon,1\n1,dragons,2', PASTED, { standIns });
  expect(waves.after.waves[0].groups.map(({ enemy }) => enemy)).toEqual([id, id]);
  expect([waves.unknownEnemies, waves.after.enemies]).toEqual([['Dragon'], level.enemies]);
  const { after } = await bring(level, 'Name,Health,Speed,Children\nEgg,5,1,Dragon × 2', PASTED, { standIns });
  expect(after.enemies.slice(2)).toMatchObject([{ children: [{ enemy: id, count: 2 }] }]);
});

test.each([true, false])('enemies that are made look like no other (shared: %s)', async (isShared) => {
  const own = await start();
  own.enemies[0] = { ...own.enemies[0], color: '#9b7bff', shape: 'circle' };
  const level = withRoster(own, { enemies: [], towerTypes: [] });
  const rows = Array.from({ length: 20 }, (_, i) => `Imp ${i},5,1`);
  const { after } = await bring(level, ['Name,Health,Speed', ...rows].join('\n'));
  const result = withBrought(level, after, isShared);
  expect(result.project!.roster.enemies).toEqual(isShared ? result.enemies.slice(0, 20) : []);
  const looks = [...result.enemies, newEnemy(result)].map(enemyLook);
  expect(new Set(looks.map(({ color, shape }) => color + shape)).size).toBe(23);
});

test.each([true, false])('what an import brings is shared (%s), unless a shared enemy needs it', async (isShared) => {
  const own = await start();
  const level = withRoster({ ...own, enemies: own.enemies.slice(1) }, { enemies: [own.enemies[0]], towerTypes: [] });
  const { after } = await bring(level, 'Name,Health,Speed,Children\nRat,5,1,Flea\nDragon (Boss),9,1,\nImp,5,1,');
  expect(broughtIds(level, after, 'enemies')).toEqual(['imp', 'flea']);
  const result = withBrought(level, after, isShared);
  const owners = ['flea', 'dragon-boss', 'imp'].map((id) => ownerOf(result, 'enemies', id));
  expect(owners).toEqual(['project', 'level', isShared ? 'project' : 'level']);
});

test('long numbers are shown short', () => {
  expect(shortNumbers('23.3333333333333, -0.000123456, 1.25, v1.123456')).toBe('23.333, -0.000123, 1.25, v1.123456');
});

test.each([
  ['Old Mill', undefined, [7]],
  ['The second', 'levels/old-mill.json', [7]],
  ['02_old_mill', undefined, [7]],
  ['Another', undefined, [4]],
])('a sheet of several levels gives %s in %s its own waves, or else the first', async (name, levelFile, expected) => {
  const text = 'Level,Wave,Enemy,Count\nford,1,Rat,4\nold mill,1,Rat,7';
  const { counts, messages, after } = await bring({ ...(await start()), name }, text, 'a.csv', { levelFile });
  expect([counts, after.waves[0].groups[0].properties]).toEqual([expected, undefined]);
  expect(messages).toEqual([]);
});

test('the preview of a new enemy shows its armour and that it flies', async () => {
  const { changes } = await bring(newLevel(), 'Enemy,HP,Speed,Armor,Flying\nOrc,9,1,3,no\nBat,5,2,0,yes', 'a.csv');
  expect(changes.map(({ summary }) => summary.match(/armour.*|flying.*/)?.[0])).toEqual(['armour 3', 'flying']);
});

test('a table that is named after another level is kept for that one, unless it is the only table', async () => {
  const others = [{ file: 'levels/ford.json', name: 'The ford' }];
  const both = 'Level,Wave,Enemy,Count\nford,1,Rat,7\nmarsh,1,Rat,8';
  const { counts, tables } = await bring(await start(), both, 'a.csv', { others });
  expect([counts, tables.map(({ forLevel }) => forLevel)]).toEqual([[8], ['levels/ford.json', undefined]]);
  const swapped = [{ kind: 'waves' }, { kind: 'none', forLevel: others[0].file }] as const;
  const chosen = await bring(await start(), both, 'a.csv', { others, tables: swapped });
  expect([chosen.counts, chosen.tables.map(({ forLevel }) => forLevel)]).toEqual([[7], [undefined, others[0].file]]);
  expect((await bring(await start(), 'Wave,Enemy,Count\n1,Rat,7', 'ford.csv', { others })).counts).toEqual([7]);
});

test('a file whose tables are all for other levels leaves the open one as it is', async () => {
  const others = ['ford', 'marsh'].map((name) => ({ file: `${name}.json`, name }));
  const text = 'Level,Wave,Enemy,Count\nford,1,Rat,7\nmarsh,1,Rat,8';
  const { parts, changes, messages, tables } = await bring(await start(), text, 'a.csv', { others });
  expect([parts, changes, messages]).toEqual([{}, [], []]);
  expect(tables.map(({ forLevel }) => forLevel)).toEqual(['ford.json', 'marsh.json']);
});
