import { expect, test } from 'vitest';
import { fight } from './fight.ts';
import { endingsBetween, standingAt, type Ending } from './history.ts';
import { showcase } from './testing/levels.ts';

const level = showcase();
const battle = fight(level);
const endings = endingsBetween(battle, -1, Infinity, Infinity);
const groupOf = (ending: Ending) => battle.groups[ending.group]!;

test('twelve towers of three types stand on grass, within the budget, and all kill', () => {
  expect(level.towers.map(({ x, y }) => level.tiles!.rows[y]![x]).join('')).toBe('.'.repeat(12));
  expect(new Set(level.towers.map(({ type }) => type)).size).toBe(3);
  expect(standingAt(battle, 0).gold).toBe(60);
  expect(battle.towers.filter(({ kills }) => kills === 0)).toEqual([]);
});

test('early waves die by mid-map, and later ones get further', () => {
  const furthest = level.waves.map((_, wave) =>
    Math.round(Math.max(...endings.filter((effect) => groupOf(effect).wave === wave).map(({ x }) => x))),
  );
  expect(furthest).toEqual([7, 13, 14, 15, 18, 18, 23, 23, 23, 21]);
});

test('the towers just hold, for under four minutes', () => {
  expect(battle.waves.map(({ leaked }) => leaked)).toEqual([0, 0, 0, 0, 0, 0, 1, 2, 2, 0]);
  expect(standingAt(battle, battle.end)).toMatchObject({ alive: 0, lives: 3 });
  expect(battle.end).toBeCloseTo(236, 0);
});

test('the boss dies within three cells of the exit', () => {
  const boss = endings.find((effect) => level.enemies[groupOf(effect).enemy]!.id === 'warden')!;
  expect(boss.killed).toBe(true);
  expect(Math.hypot(boss.x - 23, boss.y - 5)).toBeLessThan(3);
});
