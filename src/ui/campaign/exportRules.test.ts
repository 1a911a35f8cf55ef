import { expect, test } from 'vitest';
import { exportsNote } from './exportRules.ts';

test('the note on exports says when no runtime could play what a save writes', () => {
  const noteFor = (to: string) => exportsNote({ exports: [{ to, folder: 'game' }] }, 'levels/ford.json');
  expect(noteFor('routes-json')).toBe('Every save already writes game/ford.json.');
  expect(noteFor('json')).toContain('A runtime needs a Routes export');
});
