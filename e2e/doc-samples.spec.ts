import { expect, test } from '@playwright/test';
import { docSamples, runSample } from './support/docSamples.ts';

const samples = docSamples();

test('the samples are found', () => {
  expect(samples.map(({ name }) => name)).toContain('sample 2 of docs/in-a-game.md');
});

for (const { name, code } of samples) {
  test(`${name} runs against the built package`, async () => {
    const { status, stdout, stderr } = await runSample(code);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).not.toMatch(/undefined|NaN/);
  });
}
