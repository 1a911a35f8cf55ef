import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fight } from '../balance/fight.ts';
import { reportOf } from '../balance/report.ts';
import { readClean } from '../formats/testing/levels.ts';
import { createBattle } from './index.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

const near = (value) =>
  Array.isArray(value) ? value.map(near) : typeof value === 'number' ? expect.closeTo(value, 3) : value;

test.each(JSON.parse(fixture('expected.json')))('$file: $why', ({ file, why: _why, ...expected }) => {
  const level = readClean(fixture(file));
  const { waves, towers, steps, verdict } = reportOf(level, fight(level));
  const { result, wave } = verdict;
  const figures = { ...waves[0], damage: towers[0]?.damage, steps: steps.map(({ time }) => time), result, wave };
  expect(figures).toMatchObject(Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, near(value)])));

  const battle = createBattle(JSON.parse(fixture(file)));
  while (!battle.done) battle.step();
  expect(battle.lives).toBe(verdict.lives);
});
