import { expect, test } from 'vitest';
import { withLooks } from '../../../docs/examples/phaser/looks.ts';
import { newGroup, newLevel } from '../create.ts';
import { enemyLook, towerLook } from '../looks.ts';
import { whyNoFirstTower, withStartingGold } from '../startingGold.ts';
import { firstLevel } from './firstLevel.ts';
import { standingAlone, withRoster } from './roster.ts';

test('a new level of a project starts with the gold of its first, and one with too little says so', () => {
  const { level, roster } = firstLevel();
  const funded = withStartingGold(newLevel(), roster);
  expect(funded.gold).toBe(level.gold);
  expect(withStartingGold({ ...funded, gold: 7 }, roster).gold).toBe(7);
  expect(whyNoFirstTower(withRoster(funded, roster))).toBeUndefined();
  expect(whyNoFirstTower(withRoster(newLevel(), roster))).toContain('0 gold, and the cheapest tower costs 50');
});

test('the Phaser example dresses an export as the editor does the level', () => {
  const { level, roster } = firstLevel();
  const ids = Array.from({ length: 20 }, (_, i) => `e${i}`);
  const enemies = ids.map((id) => ({ id, name: id, speed: 1, health: 1, bounty: 0, livesCost: 1 }));
  const towerTypes = ['a', 'towerType5', 'c'].map((id) => ({ ...roster.towerTypes[0], id }));
  const groups = ids.slice(3).map((enemy) => ({ ...newGroup(level), enemy }));
  const open = withRoster({ ...level, waves: [{ ...level.waves[0], groups }] }, { enemies, towerTypes });
  const dressed = withLooks(standingAlone(open), ids);
  const pair = ({ color, shape }: { color?: string; shape?: string }) => [color, shape];
  expect(dressed.enemies.map(pair)).toEqual(open.enemies.map(enemyLook).slice(3).map(pair));
  expect(dressed.towerTypes.map(pair)).toEqual(towerTypes.map(({ id }) => pair(towerLook(open, id))));
});
