import { expect, test } from 'vitest';
import { fight } from './fight.ts';
import { aliveByType, standingAt } from './history.ts';
import { showcase } from './testing/levels.ts';

test('the enemies of each type add up to those alive, children included', () => {
  const outcome = fight(showcase());
  const met = new Set<number>();
  for (let time = 0; time < outcome.end + 1; time += 0.7) {
    const alive = aliveByType(outcome, time);
    expect([...alive.values()].reduce((sum, count) => sum + count, 0)).toBe(standingAt(outcome, time).alive);
    for (const type of alive.keys()) met.add(type);
  }
  expect(met.size).toBe(showcase().enemies.length);
});
