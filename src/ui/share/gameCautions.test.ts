import { expect, test } from 'vitest';
import { planLevel } from '../../level/testing/planLevel.ts';
import { gameCautions } from './gameCautions.ts';

test.each([
  [{}, []],
  [{ waves: [] }, ['has no waves']],
  [{ paths: [] }, ['a path to walk']],
  [{ towerTypes: [] }, ['picks ready-made ones']],
])('a level with %j is shared with the cautions %j', (more, cautions) => {
  expect(gameCautions(planLevel([], more))).toEqual(cautions.map((words) => expect.stringContaining(words)));
});
