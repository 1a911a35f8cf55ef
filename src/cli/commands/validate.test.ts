import { expect, test } from 'vitest';
import { build, planFile } from '../../level/testing/planLevel.ts';
import { marchline } from '../testing/harness.ts';

const stalled = `{ "format": "marchline", "version": 1, "grid": { "width": 4, "height": 4 },
"enemies": [{ "name": "Grunt",
"speed": 0 }] }`;

test('a design error is listed with its place, and fails', async () => {
  const { code, stdout, stderr } = await marchline(['validate', '-'], stalled);
  expect([code, stdout]).toEqual([1, '-: 1 error, 1 warning\n']);
  expect(stderr).toContain('-:3:1: error: Grunt has a speed of zero, so it never moves.\n');
});

test('a design warning is no failure, and a value left out is placed at its owner', async () => {
  const { code, stdout } = await marchline(['validate', '-', '--json'], stalled.replace('"speed": 0', '"speed": 1'));
  expect(code).toBe(0);
  expect(JSON.parse(stdout)[0].messages).toEqual([
    { severity: 'warning', text: expect.stringContaining('no path yet'), line: 1, column: 1 },
  ]);
});

test('a design error does not stop convert', async () => {
  expect(await marchline(['convert', '-', '-', '--to', 'xml'], stalled)).toMatchObject({ code: 0, stderr: '' });
});

test('every plan is played, and the step that is never paid for is told as report tells it', async () => {
  const plans = [
    { id: 'thrifty', steps: [build(2, 3), build(4, 3), build(6, 3)] },
    { id: 'greedy', steps: [build(2, 3), build(4, 3, { type: 'cannon' }), build(6, 3)] },
  ];
  const file = JSON.stringify(planFile([], { plans }));
  const text =
    'warning: Step 2 of greedy (Build Cannon at 4, 3) is never paid for. It costs 500 gold, and from its turn at 0:00.0 there is never more than 170. It holds up 1 later step.\n';
  const told = { code: 0, stderr: expect.stringContaining(text) };
  expect(await marchline(['validate', '-'], file)).toMatchObject({ ...told, stdout: '-: 1 warning\n' });
  expect(await marchline(['report', '-', '--plan', 'greedy'], file)).toMatchObject(told);
  expect((await marchline(['report', '-'], file)).stderr).toBe('');
});
