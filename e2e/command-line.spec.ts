import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';

const marchline = (...args: string[]) =>
  execFileSync(process.execPath, ['dist/lib/cli/main.js', ...args], { encoding: 'utf8' });

test('the built command traces and converts', () => {
  const [{ enemies }] = JSON.parse(marchline('trace', 'public/examples/first-path.json', '--at', '0.5'));
  expect(enemies).toEqual([{ group: 'g1', index: 0, x: 2, y: 3, heading: 0 }]);
  expect(marchline('convert', 'public/examples/winding-road.xml', '-')).toBe(
    marchline('convert', 'public/examples/winding-road.json', '-'),
  );
});

test('the built command finds the same plan with one worker and with three', () => {
  const solve = (workers: string) =>
    marchline('solve', 'public/examples/lantern-pass.json', '--json', '--effort', '5', '--workers', workers);
  const answer = solve('1');
  expect(JSON.parse(answer).verdict.result).toBe('holds');
  expect(solve('3')).toBe(answer);
});
