import { expect, test } from 'vitest';
import { build, planLevel } from '../../level/testing/planLevel.ts';
import { shownFindings } from './shownFindings.ts';

function findingsFor(margins: number[]) {
  const waves = margins.map((margin, i) => ({ id: `w${i + 1}`, margin, hasEnemies: true }));
  const level = planLevel([], { waves: waves.map(({ id }) => ({ id, groups: [] })) });
  const solution = { margin: 1.5, steps: [build(3, 3)], verdict: { result: 'holds', lives: 20 }, waves };
  return shownFindings(level, solution);
}

test('says why a wave has a lower margin than the level', () => {
  expect(findingsFor([2, 1.22])[1].text).toContain('because it allows no leak');
  expect(findingsFor([2, 1.5])[1].text).not.toContain('leak');
});
