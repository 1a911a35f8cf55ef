import { expect, test } from 'vitest';
import { KINDS } from '../kinds/index.ts';
import { stepId, stepKind } from '../kinds/step.ts';
import { readPlan } from '../planTowers.ts';
import { build, planLevel, sell, upgrade } from '../testing/planLevel.ts';
import { copyItems } from './fragment.ts';
import { moveStep, patchSteps } from './steps.ts';

const level = planLevel([
  build(2, 3),
  build(5, 3),
  upgrade(2, 3),
  upgrade(2, 3, { type: 'ballista' }),
  sell(2, 3),
  build(2, 3),
  upgrade(2, 3),
]);
const [plan] = level.plans;
const ids = (...indexes: number[]) => indexes.map((index) => stepId(plan, index));
const sketch = (edited) => edited.level.plans[0].steps.map((step) => `${step.do} ${step.x},${step.y}`);

test('a place that is sold and built on again has two towers', () => {
  expect(readPlan(level, plan).towers.map(({ steps }) => steps)).toEqual([[0, 2, 3, 4], [1], [5, 6]]);
});

test('any point of a slot names the tower in it', () => {
  const slotted = planLevel([build(2, 2), upgrade(3, 3)], {
    markers: [{ kind: 'slot', x: 2.5, y: 2.5, width: 2, height: 2 }],
  });
  expect(readPlan(slotted, slotted.plans[0]).towers).toMatchObject([{ x: 2.5, y: 2.5, steps: [0, 1] }]);
});

test('a build step takes along the steps of its own tower, and not those of the next in its place', () => {
  expect(sketch(patchSteps(level, plan, ids(0), { x: 7 })).join()).toBe(
    'build 7,3,build 5,3,upgrade 7,3,upgrade 7,3,sell 7,3,build 2,3,upgrade 2,3',
  );
});

test('deleting a build step deletes its tower’s steps, and deleting an upgrade tells of those that it strands', () => {
  const noTower = stepKind.remove(level, new Set(ids(0)));
  expect(sketch(noTower)).toEqual(['build 5,3', 'build 2,3', 'upgrade 2,3']);
  expect(noTower.effects).toEqual(['3 later steps of the same tower went with it.']);
  expect(stepKind.remove(level, new Set(ids(2))).effects).toEqual([
    '1 step no longer fits its tower, and will be skipped.',
  ]);
  expect(stepKind.remove(level, new Set(ids(1, 6))).effects).toEqual([]);
});

test('a step passes those of other towers, and never one of its own', () => {
  expect([
    moveStep(level, plan, 2, 0).index,
    moveStep(level, plan, 0, 6).index,
    moveStep(level, plan, 1, 6).index,
  ]).toEqual([1, 1, 6]);
});

test('a step keeps only the fields that its action takes, and gets a type that fits', () => {
  const changed = (index, patch) => patchSteps(level, plan, ids(index), patch).level.plans[0].steps[index];
  expect(changed(1, { do: 'call' })).toStrictEqual({ do: 'call', at: 0 });
  expect(changed(6, { do: 'sell', wave: '' })).toStrictEqual({ do: 'sell', x: 2, y: 3, at: 0 });
  expect(changed(6, { do: 'build' }).type).toBe('archer');
  expect(changed(1, { do: 'upgrade', x: 2 }).type).toBe('longbow');
});

test('a plan that is pasted into another level brings its tower types', () => {
  const bare = planLevel([], { towerTypes: [], plans: [] });
  const pasted = KINDS.plan.paste(
    { level: bare, selection: { kind: 'level', ids: [] } },
    copyItems(level, 'plan', ['main']).level,
  ).level;
  const names = pasted.plans[0].steps.map((step) => pasted.towerTypes.find(({ id }) => id === step.type)?.name);
  expect(names).toEqual(['Archer', 'Archer', 'Longbow', 'Ballista', undefined, 'Archer', 'Longbow']);
});
