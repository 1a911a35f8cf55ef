import { expect, test } from 'vitest';
import { planLevel } from '../../level/testing/planLevel.ts';
import { shownFindings } from './shownFindings.ts';

function findingsFor(margins: number[], tuned?) {
  const waves = margins.map((margin, i) => ({ id: `w${i + 1}`, margin, hasEnemies: true }));
  const level = planLevel([], { waves: waves.map(({ id }) => ({ id, groups: [] })) });
  const solution = { margin: 1.5, steps: [], verdict: { result: 'holds', lives: 20 }, waves };
  return shownFindings({ level, tuned }, solution);
}

test.each([
  [[2.5, 2.2, 1.9, 1.65, 1.42, 1.22], 'No wave is a spike'],
  [[2.5, 2.4, 2.3, 1.22], 'The spike is Wave 4'],
  [[2.5, 2.5, 2.5, 1.25, 1.22], 'The spike is Wave 5'],
  [[1.22, 2.4, 2.5], 'The spike is Wave 1'],
])('margins of %j: %s', (margins, title) => {
  expect(findingsFor(margins)[1].title).toBe(title);
});

test('a wave that was tuned to be hard is no spike, unless it missed its target', () => {
  const titleOf = (miss?: string) =>
    findingsFor([2.5, 1.7, 1.2], { waves: [{ id: 'w3', target: 1.2, miss }] })[1].title;
  expect([titleOf(), titleOf('Too hard')]).toEqual(['No wave is a spike', 'The spike is Wave 3']);
});

test('says why a wave has a lower margin than the level', () => {
  expect(findingsFor([2, 1.22])[0].text).toContain('Wave 2 has only 1.22×, because');
  expect(findingsFor([2, 1.5])[0].text).not.toContain('leak');
});
