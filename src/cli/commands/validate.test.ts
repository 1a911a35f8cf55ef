import { expect, test } from 'vitest';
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
