import { expect, test } from '@playwright/test';
import { docSamples, engineSamples, runSample } from './support/docSamples.ts';

const samples = docSamples();

test('the samples are found', () => {
  expect(samples.map(({ name }) => name)).toContain('sample 2 of docs/in-a-game.md');
});

test("the manual shows each engine's sample as it is in its file, which the interop tests run", () => {
  const { shown, files } = engineSamples();
  expect(files.length).toBeGreaterThanOrEqual(5);
  expect(shown.toSorted()).toEqual(files.toSorted());
});

for (const { name, code } of samples) {
  test(`${name} runs against the built package`, async () => {
    const { status, stdout, stderr } = await runSample(code);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).not.toMatch(/undefined|NaN/);
  });
}
