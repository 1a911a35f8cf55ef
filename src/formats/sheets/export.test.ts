import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { newLevel } from '../../level/create.ts';
import type { Level } from '../../level/schema.ts';
import { writeLevel } from '../index.ts';
import { arbitraryLevel, arbitraryText } from '../testing/arbitraryLevel.ts';
import { into } from './testing/into.ts';

const FORMATS = ['enemies-csv', 'towers-csv', 'waves-csv'];
const json = (level: Level): string => writeLevel(level, 'json').text;

const tricky = fc.oneof(
  arbitraryText,
  fc.constantFrom(
    ...'12|true|007|1,5|1.200|=1+1|\'=1|-5|-|@a|a;=b|a;\'=b|Total|# a|Wave 1|none|3 bats|a x2|a, b|a+b|""|x|Name|∞|bat|bats|Bat|enemy1|{a}|Property: a'.split(
      '|',
    ),
  ),
);

/** Its references all lead somewhere, and its names and ids are those that a sheet might misread. */
const soundLevel = fc
  .tuple(arbitraryLevel, fc.infiniteStream(tricky), fc.boolean())
  .map(([level, texts, isShort]): Level => {
    const next = (): string => texts.next().value as string;
    const renamed = <Item extends { id: string; name: string }>(items: Item[]): Item[] => {
      const ids = [...new Set(items.map(next))].filter(Boolean);
      return items.map((item, at) => ({ ...item, name: next(), id: (isShort && ids[at]) || item.id }));
    };
    const [enemies, towerTypes, paths] = [renamed(level.enemies), renamed(level.towerTypes), renamed(level.paths)];
    const among = (items: { id: string }[], at: number): string => items[at % items.length]?.id ?? '';
    return {
      ...level,
      paths,
      enemies: enemies.map((enemy) => ({
        ...enemy,
        ...(enemy.children && {
          children: enemy.children.map((child, at) => ({ ...child, enemy: among(enemies, at) })),
        }),
      })),
      towerTypes: towerTypes.map((type) => ({
        ...type,
        ...(type.upgrades && { upgrades: type.upgrades.map((_, at) => ({ to: among(towerTypes, at) })) }),
      })),
      waves: renamed(level.waves).map((wave) => ({
        ...wave,
        groups: wave.groups.map((group, at) => ({
          ...group,
          enemy: among(enemies, at),
          path: among(paths, at),
          properties: { [next()]: next() },
        })),
      })),
    };
  });

const RUNS = { seed: 15, numRuns: 60 };

test('each export comes back byte for byte', () => {
  const comesBack = (level: Level): void => {
    for (const format of FORMATS) expect(json(into(level, writeLevel(level, format).text).level!)).toBe(json(level));
  };
  fc.assert(fc.property(fc.oneof(arbitraryLevel, soundLevel), comesBack), RUNS);
});

test('the exports rebuild a level that lacks them, all but its sprites', () => {
  const rebuilds = (level: Level): void => {
    const bare: Level = { ...level, waves: [], enemies: [], towerTypes: [] };
    const rebuilt = FORMATS.reduce((so, format) => into(so, writeLevel(level, format).text).level!, bare);
    expect(rebuilt).toEqual({ ...level, enemies: level.enemies.map(({ sprite: _sprite, ...enemy }) => enemy) });
  };
  fc.assert(fc.property(soundLevel, rebuilds), RUNS);
});

test('no cell starts as a formula, whichever separator a spreadsheet assumes', () => {
  const isSafe = (level: Level): void => {
    for (const format of FORMATS) {
      const { text } = writeLevel(level, format);
      expect(text).not.toMatch(/[;\t\n]"*[=+\-@]/);
      for (const cell of Papa.parse<string[]>(text, { delimiter: ',' }).data.flat())
        if (Number.isNaN(Number(cell))) expect(cell).not.toMatch(/^[=+\-@\t\r]/);
    }
  };
  fc.assert(fc.property(soundLevel, isSafe), RUNS);
});

test('the waves are a row a group, in UTF-8 with its mark, and a negative number stays a number', () => {
  const level = newLevel();
  const waves = [{ ...level.waves[0]!, name: '=Été', reward: -5, properties: { music: '12' } }];
  expect(writeLevel({ ...level, waves }, 'waves-csv').text.split('\r\n')).toEqual([
    '\uFEFFWave,Wave name,Enemy,Count,Interval (s),Delay (s),Path,Health factor (×),Speed factor (×),Spread (cells),Endless,' +
      'Starts after,Wave delay (s),Reward (gold),Call bonus (gold),Wave property: music,Wave id,Group id',
    '1,\'=Été,Grunt,10,1,0,"""""",1,1,0,no,cleared,0,-5,0,"""12""",w1,g1',
    '',
  ]);
});
