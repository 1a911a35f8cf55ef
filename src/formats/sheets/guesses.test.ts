import { describe, expect, test } from 'vitest';
import { levelSchema } from '../../level/schema.ts';
import { importLevel } from '../index.ts';
import { changesBetween } from './changes.ts';
import { into, wavesOf } from './testing/into.ts';

const road = (id: string, name: string) => ({ id, name, waypoints: [0, 5].map((x) => ({ id: id + x, x, y: 0 })) });
const level = levelSchema.parse({
  format: 'marchline',
  version: 2,
  grid: { width: 9, height: 9 },
  paths: [road('n', 'North'), road('s', 'South')],
  enemies: ['rat', 'bat'].map((id) => ({ id, speed: 1 })),
});
const groupsOf = (text: string) => into(level, text).level?.waves.flatMap(({ groups }) => groups);
const saidOf = (text: string): string => into(level, text).said.join(' ');

describe('a unit', () => {
  test.each([
    ['Attack Speed (s)', '0.5'],
    ['Rate (ms)', '500'],
    ['Fire rate (sec per shot)', '0.5'],
    ['Fire rate (ticks)', '30'],
    ['Fire rate (RPM)', '120'],
    ['Rate (shots/s)', '2'],
    ['Attacks per second', '2'],
    ['Rate', '0.5s'],
    ['Cooldown', '500 ms'],
    ['Cooldown', '500'],
    ['Cooldown (per sec)', '2'],
  ])('makes two shots a second of %s, %s', (title, cell) => {
    expect(into(level, `Tower,Range,Damage,${title}\nBow,3,5,${cell}`).level?.towerTypes).toMatchObject([{ rate: 2 }]);
  });

  test.each([
    ['Spawn Rate (per sec)', '4'],
    ['Spawns per minute', '240'],
    ['Interval (Hz)', '4'],
    ['Spawn rate (s)', '0.25'],
    ['Interval', '250'],
  ])('makes an interval of a quarter of %s, %s', (title, cell) => {
    expect(groupsOf(`Wave,Enemy,Count,${title}\n1,rat,3,${cell}`)).toMatchObject([{ count: 3, interval: 0.25 }]);
  });

  test.each([
    ['HP %', '+10%', 1.1],
    ['HP %', '+10', 1.1],
    ['HP %', '110', 1.1],
    ['HP %', '1.1', 1.1],
    ['HP', '-10%', 0.9],
    ['HP bonus', '10%', 1.1],
    ['Health factor', '+10%', 1.1],
  ])('makes a factor of %s, %s', (title, cell, healthFactor) => {
    const after = into(level, `Wave,Enemy,Count,${title}\n1,rat,3,${cell}`).level!;
    expect(changesBetween(level, after)).toMatchObject([{ summary: `3 × rat (health ×${healthFactor})` }]);
  });

  test('that does not fit is said, and one that is stated is believed', () => {
    expect(saidOf('Tower,Range (ms),Damage,Rate\nBow,3,5,1')).toMatch(/unit in "Range \(ms\)" does not fit/);
    expect(saidOf('Name,HP,Speed\nrat,+10%,1')).toMatch(/must be a number, not "\+10%"/);
    expect(groupsOf('Wave,Enemy,Count,Interval (s)\n1,rat,3,250')).toMatchObject([{ interval: 250 }]);
  });
});

describe('waves', () => {
  test.each([
    ['Wave,Enemy,#\n1,rat,4\n2,bat,2', /"#" was read as the count/],
    ['Wave,Enemy,Total,HP\n1,rat,4,50\n2,bat,2,60', /"Total" was read as the count.*Kept "HP" as a property/],
    ['Wave,Enemy,Count\n1,rat,4\n,Wave 1 total,4\n2,bat,2\nWave 2,Subtotal,2', /^$/],
    ['W,Rats,Bats\n1,4,0\n2,0,2', /"W" counts up from 1/],
    ['Wave,Rat,Bat,Gold,Good Defenders\n1,4,0,5,1\n2,0,2,5,3', /^Kept "Good Defenders"/],
    ['Wave,Enemy,Count\n1-1,rat,4\n1.1,bat,2', /"1-1" was read as the name of one wave/],
    ['```json\n[{"enemy":"rat","count":4},{"enemy":"bat","count":2}]\n```\n', /^$/],
    ['Wave,Enemy,Count\n1,rat\0,4\n2,bat,2', /^$/],
    ['ï»¿Wave,Enemy,Count\n1,rat,4\n2,bat,2', /^$/],
    ['<waves><wave><spawn enemy="rat">4</spawn></wave><wave><spawn enemy="bat">2</spawn></wave></waves>', /^$/],
  ])('are counted rightly in %j', (text, said) => {
    expect(wavesOf(into(level, text).level)).toEqual(['4 rat', '2 bat']);
    expect(saidOf(text)).toMatch(said);
  });

  test('with no count, or two that could be it, say so', () => {
    expect(saidOf('Wave,Enemy,A,B\n1,rat,4,5')).toMatch(/No column gives a count/);
  });

  test('in a run are repeated', () => {
    const { level: after } = into(level, 'Wave,Enemy,Count\n1-3,rat,4\n2,bat,1\n4,bat,2');
    expect(wavesOf(after)).toEqual(['4 rat', '4 rat, 1 bat', '4 rat', '2 bat']);
  });

  test.each([
    ',North,,South,\nWave,Rat,Bat,Rat,Bat\n1,5,1,3,0',
    ',Rat,Bat,Rat\nWave,North,North,South\n1,5,1,3',
    'Wave,North,South\n1,5x Rat + 1 Bat,3 Rats',
  ])('take the paths over their columns (%#)', (text) => {
    expect(groupsOf(text)?.map(({ count, enemy, path }) => `${count} ${enemy} ${path}`)).toEqual([
      '5 rat n',
      '1 bat n',
      '3 rat s',
    ]);
  });

  test("keep to the level's clock", () => {
    const text = 'Wave,Start Time,Enemy,Count\n1,0:05,rat,1\n2,0:45,rat,1\n2,0:50,bat,1\n3,1:30,rat,1';
    expect(into(level, text).level?.waves).toMatchObject([
      { delay: 5, groups: [{ delay: 0 }] },
      { after: 'started', delay: 40, groups: [{ delay: 0 }, { delay: 5 }] },
      { after: 'started', delay: 45 },
    ]);
    expect(groupsOf('Wave,Start,Enemy,Count\n1,2,rat,1\n2,2,rat,1')).toMatchObject([{ delay: 2 }, { delay: 2 }]);
  });

  test.each([
    '<waves><wave><spawn enemy="rat">5</spawn><wait>4</wait><spawn enemy="bat">2</spawn></wave></waves>',
    '{"waves":[[{"enemy":"rat","count":5},{"wait":4},{"enemy":"bat","count":2}]]}',
  ])('wait only where they are told to (%#)', (text) => {
    expect(into(level, text).level?.waves).toMatchObject([{ delay: 0, groups: [{ delay: 0 }, { delay: 4 }] }]);
  });

  test('make an unknown enemy with the figures in its row', () => {
    const text = 'Round;Monster;Number;HP;Speed;Gold per kill\n1;rat;9;50;1,5;2\n2;Ogre;2;500;0,8;20';
    expect(into(level, text).level?.enemies).toMatchObject([...level.enemies, { health: 500, speed: 0.8, bounty: 20 }]);
  });
});

test('a roster is read under the titles that designers use', () => {
  const enemies = 'Creep,HP,Leak Dmg,Fire Res,Ice resist %\nrat,5,2,0.25,-50\nbat,5,1,0,';
  expect(into(level, enemies).level?.enemies.map(({ livesCost, resistances }) => [livesCost, resistances])).toEqual([
    [
      2,
      [
        { type: 'fire', factor: 0.75 },
        { type: 'ice', factor: 1.5 },
      ],
    ],
    [1, undefined],
  ]);
  const towers = into(level, 'Tower,Range,Dmg,Rate,Slow %,Hits Air\nIce,2,1,1,30,Y\nGun,2,9,1,,N').level?.towerTypes;
  expect(towers?.map(({ slow, targets }) => [slow?.factor, targets])).toEqual([
    [0.7, undefined],
    [undefined, 'ground'],
  ]);
});

describe('a home-made level', () => {
  const path = '"path":[[0,1],[5,1]]';
  const textsOf = (text: string): string =>
    importLevel(text)
      .messages.map((message) => message.text)
      .join(' ');

  test('brings its lives, its gold and its milliseconds', () => {
    const file = `{"startGold":200,"lives":10,${path},"waves":[{"delay":2000,"enemies":[{"type":"rat","count":5,"interval":800}]}]}`;
    expect(importLevel(file).level).toMatchObject({
      lives: 10,
      gold: 200,
      waves: [{ delay: 2, groups: [{ interval: 0.8 }] }],
    });
    expect(textsOf(file)).toMatch(/"interval" was read in milliseconds/);
  });

  test('is told what bare numbers need to be waves', () => {
    const said = textsOf(`{${path},"waves":[[5,0,0],[8,2,0],[10,4,1]]}`);
    expect(said).toMatch(/Left out "waves": nothing says what its numbers are/);
    expect(said).not.toMatch(/possible path/);
    expect(wavesOf(importLevel(`{${path},"waves":[["rat","bat"],[5,0],[8,2]]}`).level)).toEqual([
      '5 rat',
      '8 rat, 2 bat',
    ]);
    expect(textsOf('1,10,2\n2,12,4\n3,15,6')).toMatch(/If this is a table of waves/);
  });
});
