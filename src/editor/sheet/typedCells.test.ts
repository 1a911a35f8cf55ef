import { expect, test } from 'vitest';
import { TestSheet } from '../testing/TestSheet.ts';

const ids = (items: readonly { id: string }[]) => items.map(({ id }) => id);

test('a number cell takes a sum, and says where a bad one is', () => {
  const sheet = new TestSheet('enemies').select('Health 1').type('120*1,15', 'Enter');
  expect(sheet.rows('Health')).toEqual(['138']);
  expect(sheet.select('Health 1').type('1/0', 'Enter').refusal).toBe(
    'Row 1, Health: That divides by zero. Nothing was changed.',
  );
});

test('a new row takes its id from its first name, whether that comes with it or later', () => {
  const sheet = new TestSheet('enemies').select('Name 2').type('Orc', 'Enter');
  sheet.select('Health 3').type('50', 'Enter').select('Name 3').type('Fire imp', 'Tab');
  expect([ids(sheet.level.enemies), sheet.steps]).toEqual([['enemy1', 'orc', 'fireImp'], 3]);
  expect(sheet.editor.state.selection.ids).toEqual(['fireImp']);
  sheet.select('Name 1').paste('A\nB\nC\nD');
  expect(ids(sheet.level.enemies)).toEqual(['enemy1', 'orc', 'fireImp', 'd']);
});

test('an id that is typed for a new row stays', () => {
  const sheet = new TestSheet('enemies');
  sheet.grid.addColumn('id');
  sheet.select('Id 2').type('enemy7', 'Enter').select('Name 2').type('Orc', 'Enter');
  expect(ids(sheet.level.enemies)).toEqual(['enemy1', 'enemy7']);
});
