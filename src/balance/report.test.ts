import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { at, levelOf, linkTo } from '../level/problems/testing/levels.ts';
import { levelSchema } from '../level/schema.ts';
import { fight } from './fight.ts';
import { reportOf } from './report.ts';

// Written by release 0.1, a level to a line, and never edited.
const released = readFileSync(new URL('fixtures/version-1-reports.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Sums may round differently in their last digits. */
const nearly = (value) =>
  JSON.parse(JSON.stringify(value), (_, n) => (typeof n === 'number' ? expect.closeTo(n, 7) : n));

test.each(released)('$name gives the figures that it gave in release 0.1', ({ level: data, withTowers, without }) => {
  const level = levelSchema.parse(data);
  const figures = [level, { ...level, towers: [] }].map((each) => {
    const outcome = fight(each);
    const towers = outcome.towers.map(({ id, kills, damage }) => ({ id, kills, damage }));
    return JSON.parse(JSON.stringify({ ...reportOf(each, outcome), verdict: undefined, steps: undefined, towers }));
  });
  expect(figures).toEqual(nearly([withTowers, without]));
});

test('past the limit of walking times, only the enemies that the waves send are timed', () => {
  const ladder = Array.from({ length: 40 }, (_, i) => at(i, 0, { id: `n${i}`, ...linkTo(`n${i + 2}`) }));
  const sent = levelOf([ladder]);
  const timedWith = (length: number) => {
    const unsent = Array.from({ length }, (_, i) => ({ ...sent.enemies[0], id: `unsent${i}` }));
    const level = { ...sent, enemies: [...unsent, ...sent.enemies] };
    return reportOf(level, fight(level)).routes[0].times;
  };
  expect(timedWith(499)).toHaveLength(500);
  expect(timedWith(500)).toMatchObject([{ enemy: sent.enemies[0].id }]);
});
