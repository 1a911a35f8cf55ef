import { expect, test } from 'vitest';
import { newLevel } from './create.ts';
import { removeItems, reorderItem } from './edits/items.ts';
import { enemyLook } from './looks.ts';
import type { Level } from './schema.ts';

const looksOf = ({ enemies }: Level) => Object.fromEntries(enemies.map((enemy, i) => [enemy.id, enemyLook(enemy, i)]));

test('enemies with no look of their own keep theirs when another is deleted or moved', () => {
  const start = newLevel();
  const enemies = ['rat', 'bat', 'orc'].map((id) => ({ ...start.enemies[0], id, color: undefined, shape: undefined }));
  const level = { ...start, enemies };
  const { rat, bat, orc } = looksOf(level);
  const without = removeItems(level, 'enemy', ['bat']).level;
  expect(looksOf(without)).toEqual({ rat, orc });
  expect(without.enemies[0]).toBe(enemies[0]);
  expect(looksOf(reorderItem(level, 'enemy', 'orc', -2))).toEqual({ rat, bat, orc });
});
