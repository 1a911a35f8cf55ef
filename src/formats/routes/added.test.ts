import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importLevel, readLevel, writeLevel } from '../index.ts';

const fixture = (version: number) => readLevel(readFileSync(`src/formats/fixtures/version-${version}.json`)).level;
const routesOf = (level) => JSON.parse(writeLevel(level, 'routes-json').text);

test('in the level’s own coordinates, all that version 2 adds is exported as the level file has it', () => {
  const level = { ...fixture(2), routesExport: undefined };
  const { enemies, towerTypes, markers, plans, refund } = JSON.parse(writeLevel(level, 'json').text);
  delete enemies[0].sprite;
  expect(routesOf(level)).toMatchObject({ version: 1, enemies, towerTypes, refund, waves: [{ callBonus: 15 }] });
  expect([routesOf(level).markers, routesOf(level).plans]).toEqual([markers, plans]);
});

test('lengths are scaled and points placed, and nothing else is', () => {
  const { enemies, towerTypes, markers, plans } = routesOf(fixture(2));
  expect(enemies[0]).toMatchObject({ armour: 3, heal: { rate: 4, range: 72 } });
  expect(towerTypes[0]).toMatchObject({
    minRange: 24,
    shotSpeed: 288,
    splash: 36,
    chain: { jumps: 3, range: 72, factor: 0.6 },
    burn: { rate: 8, duration: 3 },
  });
  expect(markers[1]).toMatchObject({ x: 144, y: 72, width: 48, height: 96, properties: { health: 500 } });
  expect(plans[0].steps.slice(2)).toEqual([{ do: 'sell', x: 96, y: 48, at: 30 }, { do: 'call' }]);
});

test.each(['routes-json', 'routes-xml'])('fields at their defaults add nothing to %s', (format) => {
  const level = fixture(1);
  const spelledOut = {
    ...level,
    refund: 0.7,
    markers: [],
    plans: [],
    enemies: level.enemies.map((enemy) => ({ ...enemy, armour: 0, slowable: true, children: [] })),
    towerTypes: level.towerTypes.map((type) => ({ ...type, splash: 0, targets: 'both', properties: {} })),
  };
  expect(writeLevel(spelledOut, format).text).toBe(writeLevel(level, format).text);
});

test.each(['routes-json', 'routes-xml'])('an import of %s takes no markers or steps for a path', (format) => {
  const [old, now] = [1, 2].map((version) => importLevel(writeLevel(fixture(version), format).text).level);
  expect([now.grid, now.paths]).toEqual([old.grid, old.paths]);
});
