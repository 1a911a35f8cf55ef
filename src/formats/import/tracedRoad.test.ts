import { expect, test } from 'vitest';
import { spawnNodes } from '../../level/network.ts';
import { defaultChoices } from './choices.ts';
import { levelFrom } from './levelFrom.ts';
import { surveyFile } from './surveyFile.ts';

function traced(rows: string[], reverseTrace: boolean) {
  const { survey } = surveyFile(new TextEncoder().encode(rows.join('\n')), { fileName: 'grid.txt' });
  const { level, messages } = levelFrom(survey, { ...defaultChoices(survey), reverseTrace });
  const spawns = spawnNodes(level).map(({ x, y }) => `${x},${y}`);
  return { spawns: spawns.toSorted(), groups: level.waves[0].groups.length, said: messages.map(({ text }) => text) };
}

test('a reversed road starts at each of its exits, with a group for each', () => {
  const rows = ['.......', '...###E', 'S###...', '...###E', '.......'];
  expect(traced(rows, false)).toMatchObject({ spawns: ['0,2'], groups: 1 });
  expect(traced(rows, true)).toMatchObject({ spawns: ['6,1', '6,3'], groups: 2 });
});

test('the guessed ends of a reversed road are told as they now are', () => {
  const { spawns, said } = traced(['......', '###...', '..#...', '..####', '......'], true);
  expect(spawns).toEqual(['5,3']);
  expect(said).toContain('Guessed that enemies start at (5, 3).');
});
