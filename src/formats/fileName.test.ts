import { expect, test } from 'vitest';
import { fileNameFor } from './fileName.ts';

test.each([
  ['Two ways round', 'two-ways-round.json'],
  ["King's Road", 'kings-road.json'],
  ['../a\\b:*?"<>|\0\u202E. ', 'a-b.json'],
  ['曲がり道 Été', '曲がり道-été.json'],
  ['', 'level.json'],
  ['...', 'level.json'],
  ['NUL', 'nul-level.json'],
  ['com1.', 'com1-level.json'],
  ['𠮷'.repeat(300), `${'𠮷'.repeat(60)}.json`],
])('name %#', (name, expected) => {
  expect(fileNameFor(name, 'json')).toBe(expected);
});
