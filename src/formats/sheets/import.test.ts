import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { levelSchema, type LevelInput } from '../../level/schema.ts';
import { importLevel } from '../index.ts';
import { changesBetween, changesText } from './changes.ts';
import { into, wavesOf } from './testing/into.ts';

const fixture = (name: string): Uint8Array => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const road = (id: string, name: string) => ({ id, name, waypoints: [0, 5].map((x) => ({ id: id + x, x, y: 0 })) });
const levelWith = (parts: Partial<LevelInput> = {}) =>
  levelSchema.parse({
    format: 'marchline',
    version: 2,
    grid: { width: 9, height: 9 },
    paths: [road('p1', 'North'), road('p2', 'South')],
    ...parts,
  });
const bare = levelWith();

test.each([
  ['waves-a-row-a-group.csv', ['7 mite', '9 mite, 2 weevil', '6 weevil']],
  ['waves-a-column-an-enemy.csv', ['4 rats', '7 rats, 2 crows', '9 rats, 5 crows', '3 rats, 3 crows, 2 boars']],
  ['waves-nested.json', ['6 newt', '8 newt, 3 toad', '1 heron']],
  ['waves-nested.xml', ['4 pikeman', '10 pikeman, 2 ram']],
  ['level-with-waves.json', ['5 imp', '11 imp', '2 golem']],
])('%s gives its waves, with a level to go into or without', (name, waves) => {
  expect(wavesOf(into(bare, fixture(name)).level)).toEqual(waves);
  const { level } = importLevel(fixture(name));
  expect([wavesOf(level), level?.paths.length]).toEqual([waves, name.startsWith('level') ? 1 : 0]);
});

test('a sheet that does not say which path warns of each path that it empties', () => {
  const both = into(bare, 'Wave,Enemy,Count,Path\n1,rat,4,North\n1,rat,4,South').level!;
  expect(into(both, 'Wave,Enemy,Count\n1,rat,9').said).toEqual([expect.stringContaining('start on "South"')]);
  expect(into(both, 'Wave,Enemy,Count\n1,rat,9\n1,rat,2').said).toEqual([]);
  expect(into(both, 'Wave,Enemy,Count,Path\n1,rat,9,North').said).toEqual([]);
});

test('a path is known by a part of its name that no other path has', () => {
  const paths = bare.paths.map((path, at) => ({ ...path, id: `p${at}`, name: `path_${path.name}_gate` }));
  const { level, said } = into({ ...bare, paths }, 'Wave,Enemy,Count,Road\n1,rat,4,south\n2,rat,4,gate');
  expect(level!.waves[0].groups[0].path).toBe('p1');
  expect(said.at(-1)).toContain('no path called "gate",');
});

describe('the same waves', () => {
  const csv = 'Wave,Enemy,Count,Interval\n1,rat,4,1.5\n2,rat,7,1\n2,bat,2,1';
  const clean = into(bare, csv).level!;

  test.each([
    [
      'under a title, with gaps and totals',
      'Tower defence,,\nVersion,2\n\n,Wave,,Enemy,Count,Interval\n,1,,rat,4,1.5\n\n,2,,rat,7,1\n,2,,bat,2,1\n,Total,,,13',
    ],
    [
      'with semicolons and decimal commas',
      'sep=;\r\nWAVE;ENEMY TYPE;QTY;Spawn interval (s)\r\n1;rat;4;1,5\r\n2;Rat;7;1\r\n2;bat;2;1',
    ],
    [
      'pasted, the wave left out where it goes on',
      'Round #\tmonster\tamount\tgapMs\nWave 1\trat\t4\t1500\nWave 2\trat\t7\t1000\n\tbat\t2\t1000',
    ],
    ['out of order', 'count,enemy,wave,every\n7,rat,2,1s\n4,rat,1,1.5 s\n2,bat,2,1s'],
    [
      'in Markdown',
      '| Wave | Enemy | Count | Gap |\n|---|---|---|---|\n| 1 | rat | 4 | 1.5 |\n| 2 | rat | 7 | 1 |\n| 2 | bat | 2 | 1 |',
    ],
    ['between spaces', 'wave rat bat interval\n1 4 0 1.5\n2 7 2 1'],
    ['a column an enemy, with sums', 'Level,rat_count,bat_count,Total,Interval\n1,4,-,4,1.5\n2,7,2,9,1\n,11,2,13'],
    ['a column a wave', 'Enemy,Wave 1,Wave 2\nrat,4,7\nbat,,2\nInterval,1.5,1'],
    ['in repeated columns', 'Wave,Enemy 1,Count 1,Enemy 2,Count 2,Interval\n1,rat,4,,,1.5\n2,rat,7,bat,2,1'],
    ['listed in a cell', 'Wave,Enemies,Interval\n1,rat x4,1.5\n2,"7 rats + 2 bat",1'],
    ['under headings', 'Enemy,Count,Gap\nWave 1\nrat,4,1.5\n\nWave 2\nrat,7,1\nbat,2,1'],
    ['with no header', '1,rat,4,1.5\n2,rat,7,1\n2,bat,2,1'],
    ['in UTF-16', new Uint8Array(Buffer.from(`\uFEFF${csv}`, 'utf16le'))],
    [
      'as flat JSON',
      '[{"wave":1,"enemy":"rat","count":4,"gap":1.5},{"wave":2,"enemy":"rat","count":7},{"wave":2,"enemy":"bat","count":2}]',
    ],
    ['as JSON with a field an enemy', '[{"wave":1,"rat":4,"interval":1.5},{"wave":2,"rat":7,"bat":2}]'],
    [
      'as JSON with counts by name',
      '{"waves":{"1":{"spawnInterval":1.5,"enemies":{"rat":4}},"2":{"enemies":{"rat":7,"bat":2}}}}',
    ],
    ['as JSON lists', '[[{"type":"rat","count":4,"interval":1.5}],[["rat",7],["bat",2]]]'],
    ['as JSON rows', '[["wave","rat","bat","gap"],[1,4,0,1.5],[2,7,2,1]]'],
    ['as flat XML', '<t><row wave="1" rat="4" gap="1.5"/><row wave="2" rat="7" bat="2"/></t>'],
    [
      'as XML elements',
      '<Waves><Wave><Groups><Group><Enemy>rat</Enemy><Count>4</Count><Gap>1.5</Gap></Group></Groups></Wave><Wave n="2"><rat count="7"/><enemy count="2">bat</enemy></Wave></Waves>',
    ],
  ])('%s', (_, input) => {
    expect(into(bare, input)).toMatchObject({ level: { waves: clean.waves } });
    expect(into(bare, input).level).toEqual(clean);
    expect(importLevel(input).level?.paths).toEqual([]);
  });
});

describe('waves', () => {
  const level = levelWith({
    enemies: [{ id: 'enemy1', name: 'Wolf', speed: 1 }],
    waves: ['a', 'b', 'c'].map((id) => ({
      id,
      name: id === 'b' ? 'Boss' : '',
      groups: [{ id, enemy: 'enemy1', path: 'p2' }],
    })),
    plans: [
      {
        id: 'plan',
        steps: [
          { do: 'call', wave: 'b' },
          { do: 'call', wave: 'c' },
        ],
      },
    ],
  });

  test('keep their ids and paths, and plans keep their waves', () => {
    const { level: after, said } = into(level, 'Wave,Name,Wolves,Imp\n1,Boss,3,\n2,,1,2');
    expect(after?.waves).toMatchObject([
      { id: 'b', groups: [{ id: 'b', enemy: 'enemy1', path: 'p2', count: 3 }] },
      { id: 'w1', groups: [{ path: 'p1' }, { enemy: 'imp' }] },
    ]);
    expect(after?.plans?.[0]?.steps.map(({ wave }) => wave)).toEqual(['b', 'b']);
    expect(said).toEqual([
      'Made the unknown enemy "Imp", with a speed of 2 and 100 health.',
      '1 plan step now waits for Boss.',
    ]);
    expect(changesText(changesBetween(level, after!))).toBe(
      '1 wave added, 1 wave changed, 2 waves removed and 1 enemy added.',
    );
  });

  test('find paths by name or number, and keep other columns as properties', () => {
    const { level: after, said } = into(
      bare,
      'Wave,Enemy,Count,Lane,HP %,Elite,Rest\n1,a,∞,south,150,TRUE,4\n1,a,1,2,,007\n1,a,1,West',
    );
    expect(after?.waves).toMatchObject([
      {
        delay: 4,
        groups: [
          { path: 'p2', endless: true, healthFactor: 1.5, properties: { Elite: true } },
          { path: 'p2', properties: { Elite: '007' } },
          { path: 'p1' },
        ],
      },
    ]);
    expect(said.at(-2)).toMatch(
      /no path called "West", so those groups take "North". Give each group one of "North", "South"/,
    );
  });

  test("are known by the names of the level's enemies alone", () => {
    expect(wavesOf(into(level, 'Wolf,Imp\n3,0.0\n1,2').level)).toEqual(['3 enemy1', '1 enemy1, 2 imp']);
  });

  test('of a whole game are a table for each level', () => {
    expect(wavesOf(into(bare, 'level,wave,rat\n1,1,4\n1,2,5\n2,1,9').level)).toEqual(['4 rat', '5 rat']);
  });

  test.each([
    ['Title\n\nwave,enemy,count\n1,rat,4\n2,rat,many', 'Row 5, column C ("count"): It must be a number, not "many".'],
    ['wave,rats\n1,4\n2,2.5\n3,1', 'Row 3, column B ("rats"): It must be a whole number (it is 2.5).'],
    ['wave,enemy,count\n1,,4\n2,rat,1', 'Row 2, column B ("enemy"): It is empty, but the row has a count.'],
    ['wave,enemy,count,gap\n1,rat,4,1,5', 'Row 2: It has more cells than the header.'],
    ['name;hp;speed\nogre;1.200;2', '"1.200" could be 1200 or 1.2000.'],
    ['wave,enemy,count\n', 'The table of waves has no rows.'],
    ['wave,enemy,count\n1,rat,99999999', 'The level would be past the limit of'],
    [`wave,enemy,count\n${'1,rat,1\n'.repeat(100_001)}`, 'past the limit of 100,000 rows'],
  ])('are refused with the cause and place (%#)', (text, cause) => {
    expect(into(level, text)).toEqual({ level: undefined, said: [expect.stringContaining(cause)] });
  });
});

describe('a roster', () => {
  const level = levelWith({
    enemies: [
      { id: 'enemy1', name: 'Bat', speed: 3, armour: 2, flying: true },
      { id: 'enemy2', name: 'Grunt', speed: 1 },
    ],
  });

  test('is updated by id or name, and what has no column is left alone', () => {
    const { level: after } = into(
      level,
      'Enemy,HP,Speed (px/s),Armor,Splits into,Lore\nBosses\nBAT,"1,250.5",,,,shy\nOgre,900,16,5,2 bats\n',
    );
    expect(after?.enemies).toEqual([
      {
        id: 'enemy1',
        name: 'Bat',
        speed: 3,
        health: 1250.5,
        bounty: 0,
        livesCost: 1,
        flying: true,
        properties: { Lore: 'shy' },
      },
      level.enemies[1],
      {
        id: 'ogre',
        name: 'Ogre',
        speed: 0.5,
        health: 900,
        bounty: 0,
        livesCost: 1,
        armour: 5,
        children: [{ enemy: 'enemy1', count: 2 }],
      },
    ]);
  });

  test("of another level goes by name where an id is only the editor's", () => {
    expect(into(level, 'Id,Name,Health,Speed\nenemy1,Grunt,7,1').level?.enemies.map(({ health }) => health)).toEqual([
      100, 7,
    ]);
  });

  test('with a single column is known by the names in it', () => {
    expect(into(level, 'Name,Colour\nBat,red').level?.enemies[0]?.color).toBe('red');
    expect(into(level, 'Name,Damage\nBat,3').level?.enemies[0]?.livesCost).toBe(3);
    expect(into(level, 'Name,Damage\nSling,3').level?.towerTypes).toMatchObject([{ damage: 3 }]);
  });

  test('comes from JSON under its ids, with effects nested', () => {
    const towers = {
      frost: { range: 2, damage: 1, fireRate: 2, color: [0, 128, 255], slow: { factor: 0.4, duration: 1 } },
    };
    expect(into(bare, JSON.stringify({ towers })).level?.towerTypes).toEqual([
      { id: 'frost', name: '', range: 2, damage: 1, rate: 2, cost: 0, color: '#0080ff', slow: towers.frost.slow },
    ]);
  });

  test('may stand above the waves in one sheet', () => {
    const { level: after } = into(bare, 'Name,HP,Speed\nRat,5,1\n\nWaves\nWave,Rats\n1,4');
    expect([after?.enemies.length, wavesOf(after)]).toEqual([1, ['4 rat']]);
  });
});

describe('a path', () => {
  test.each([
    fixture('waves-odd-columns.csv'),
    'wave,enemy,count,x,y\n1,rat,4,0,2\n2,rat,5,0,3',
    'name,hp,speed\nrat,5,2\nbat,3,4',
    'tower,range,damage\nsling,5,2\nbow,3,4',
    'Wave,a,b,c,d\n1,0,1,0,0\n2,0,1,1,1\n3,0,0,0,1',
    'Wave 1,5,3\nWave 2,8,4',
    'No,Rats,Crows\n1,4,0.0\n2,7,2',
    '[{"wave":1,"enemy":"rat","count":4,"x":0,"y":2},{"wave":2,"enemy":"rat","count":4,"x":1,"y":2}]',
  ])('is never made of a sheet (%#)', (input) => {
    const { level, messages } = importLevel(input);
    expect(level?.paths ?? []).toEqual([]);
    expect(messages.map(({ text }) => text).join(' ')).toMatch(/This is a sheet|table of waves/);
  });

  test.each([
    'x,y,speed,name\n0,2,1,gate\n5,2,2,ford',
    'Path of wave 1\nx,y,wave\n0,2,1\n5,2,1',
    'name,east,north,speed\ngate,0,2,1\nford,5,2,1',
    '[{"name":"a","speed":2,"gold":4,"position":[0,2]},{"name":"b","speed":2,"gold":4,"position":[5,2]}]',
    'Round the lake\n0 2\n5 2',
    '// wave, enemy, count\npath = [(0, 2), (5, 2)]',
    '{"waves":[{"enemy":"rat","count":"many"},{"enemy":"rat","count":2}],"path":[[0,2],[5,2]]}',
  ])('is still made of points (%#)', (input) => {
    expect(importLevel(input).level?.paths[0]?.waypoints).toMatchObject([
      { x: 0, y: 2 },
      { x: 5, y: 2 },
    ]);
  });

  test('takes no other list of its level for waves or enemies', () => {
    const file = {
      path: [
        [0, 2],
        [5, 2],
      ],
      loot: [{ type: 'coin', amount: 3 }],
      heroes: [{ name: 'Ann', hp: 9, speed: 1 }],
    };
    expect(importLevel(JSON.stringify(file)).level?.enemies).toMatchObject([{ name: 'Grunt' }]);
  });

  test('brings the enemies of its home-made level, at speeds in its own units', () => {
    const file = {
      path: [
        [16, 16],
        [400, 16],
      ],
      enemies: [{ id: 'imp', hp: 30, speed: 64 }],
      waves: [{ enemies: ['imp', 'imp'] }],
    };
    expect(importLevel(JSON.stringify(file)).level).toMatchObject({
      enemies: [{ id: 'imp', health: 30, speed: 2 }],
      waves: [{ groups: [{ enemy: 'imp', count: 2, path: 'path1' }] }],
    });
  });
});

describe('a workbook', () => {
  const book = fixture('balance.xlsx');
  const edited = (change: (xml: string) => string): Uint8Array => {
    const parts = unzipSync(book);
    const name = 'xl/worksheets/sheet2.xml';
    return zipSync({ ...parts, [name]: strToU8(change(new TextDecoder().decode(parts[name]))) }, { level: 1 });
  };

  test('gives every visible table, with merged cells and the values of formulas', () => {
    const { level } = into(bare, book);
    expect(wavesOf(level)).toEqual(['6 newt, 1 héron', '12 newt']);
    expect(level).toMatchObject({
      enemies: [
        { name: 'Newt', speed: 0.3 },
        { name: 'Héron', flying: true },
      ],
      towerTypes: [{ name: 'Sling', cost: 50, rate: 2 }],
    });
    expect(level?.waves[0]?.groups[0]).toMatchObject({ interval: 1.2, properties: { Music: 'calm' } });
  });

  test.each([
    [() => edited((xml) => xml.replace('<v>12</v>', '')), 'Cell D6 of "Waves" has a formula with no saved value'],
    [
      () => edited((xml) => xml.replace('<c r="D6">', '<c r="D6" t="e">').replace('<v>12<', '<v>#REF!<')),
      'Row 6, column D ("Count") of "Waves"',
    ],
    [() => edited((xml) => xml.replace('r="E6"', 'r="XFD6"')), 'past the limit of 500 columns'],
    [() => edited((xml) => xml + ' '.repeat(65 * 2 ** 20)), 'past the limit of 64 MB when unpacked'],
    [() => book.subarray(0, 2500), 'damaged or cut short'],
  ])('is refused with its cause (%#)', (make, cause) => {
    expect(into(bare, make())).toEqual({ level: undefined, said: [expect.stringContaining(cause)] });
  });
});
