import { expect, test } from 'vitest';
import { fight } from '../balance/fight.ts';
import { wavesCsv } from '../balance/reportTables.ts';
import { build, planLevel } from '../level/testing/planLevel.ts';
import { choosePlan } from './commands/plans.ts';
import { tableCsv } from './tableCsv.ts';
import { TestEditor } from './testing/TestEditor.ts';

const plans = [
  { id: 'main', name: 'Main', steps: [build(2, 3)] },
  { id: 'idle', name: 'Idle' },
];

/** The title, then the plan, the wave and the leaks of each row. */
async function saved(editor: TestEditor) {
  const { title, text } = await tableCsv(editor);
  const rows = text.trim().split('\r\n');
  return [title, ...rows.map((row) => row.split(',')).map((cells) => [cells[0], cells[1], cells[7]].join())];
}

test('the file says which plan it is of, and holds them all while they are compared', async () => {
  const editor = new TestEditor(planLevel([], { plans }));
  const main = ['Plan,Wave,Leaked', 'Main,Wave 1,0', 'Main,Wave 2,0'];
  expect(await saved(editor)).toEqual(['Ford waves Main', ...main]);
  choosePlan(editor, null);
  expect(await saved(editor)).toEqual(['Ford waves No plan', main[0], 'No plan,Wave 1,6', 'No plan,Wave 2,6']);
  expect(await saved(editor.run('comparePlans'))).toEqual([
    'Ford waves all plans',
    ...main,
    'Idle,Wave 1,6',
    'Idle,Wave 2,6',
  ]);
});

test('a level with no plan gives the waves alone', async () => {
  const level = planLevel([], { plans: undefined });
  expect(await tableCsv(new TestEditor(level))).toEqual({ title: 'Ford waves', text: wavesCsv(level, fight(level)) });
});
