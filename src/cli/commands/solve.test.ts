import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { slots, solvable } from '../../balance/testing/solvable.ts';
import { writeLevel } from '../../formats/index.ts';
import { marchline, scratch } from '../testing/harness.ts';

const QUICK = ['--workers', '1', '--effort', '5'];
const fileOf = (parts = {}) => writeLevel(solvable(parts), 'json').text;
const jsonOf = async (...args) => JSON.parse((await marchline([...args, '--json'])).stdout);

test.each(['out.json', 'OUT.XML'])('solve writes %s with the best plan first, and report confirms it', async (out) => {
  const at = scratch({ 'in.json': fileOf({ plans: [{ id: 'plan1', name: 'Best plan', steps: [] }] }) });
  const { verdict, plan, margin, waves } = await jsonOf('solve', at('in.json'), at(out), ...QUICK);
  const report = await jsonOf('report', at(out), '--check');
  expect([report.verdict, report.steps.length]).toEqual([verdict, plan.steps.length]);
  expect([verdict.result, plan.id, plan.name, margin > 1]).toEqual(['holds', 'plan2', 'Best plan 2', true]);
  expect(waves).toEqual(['w1', 'w2', 'w3'].map((id) => ({ id, margin: expect.any(Number) })));
  expect((await jsonOf('report', at(out), '--plan', 'plan1')).verdict.result).toBe('lost');
});

test("solve answers in words, in which a level's text stays text, and leaves standard output to a level", async () => {
  const level = JSON.parse(fileOf());
  level.waves[2].name = 'Boss\u001b[2J';
  const { code, stdout, stderr } = await marchline(['solve', '-', '-', ...QUICK], JSON.stringify(level));
  expect([code, JSON.parse(stdout).plans[0].name]).toEqual([0, 'Best plan']);
  expect(stderr).toMatch(/^.*: margin \d[\d.]*×\. The best plan found holds up to/);
  expect(stderr).toContain('Boss\\u001b[2J');
  expect(stderr).toContain('  1. Build Archer at ');
});

test('solve adds a plan only once, however often it is run on one file', async () => {
  const at = scratch({ 'in.json': fileOf({ markers: slots([8, 5]) }) });
  for (let i = 0; i < 2; i++) await marchline(['solve', at('in.json'), at('in.json'), ...QUICK]);
  expect(JSON.parse(readFileSync(at('in.json'), 'utf8')).plans).toHaveLength(1);
});

test('solve warns of the problem that makes a level hopeless, and of a missing folder before it searches', async () => {
  const at = scratch({ 'in.json': fileOf({ enemies: [{ id: 'grunt', speed: 1, armour: 1000 }] }) });
  expect((await marchline(['solve', at('in.json'), ...QUICK])).stderr).toMatch(/in\.json:\d+:\d+: warning: .*armour/);
  const { code, stdout, stderr } = await marchline(['solve', at('in.json'), at('nowhere/out.json'), ...QUICK]);
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringContaining('The file cannot be written')]);
});

test('tune changes nothing but health, and a new search meets the targets', async () => {
  const at = scratch({ 'in.json': fileOf() });
  const { code, stdout } = await marchline(['tune', at('in.json'), at('out.json'), '--margin', '2,1.2', ...QUICK]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Every wave is within 15% of the target.')]);
  const { waves } = await jsonOf('solve', at('out.json'), ...QUICK);
  [2, 1.6, 1.2].forEach((target, i) => expect(Math.abs(waves[i].margin / target - 1)).toBeLessThanOrEqual(0.15));
  const withoutHealth = (name) => readFileSync(at(name), 'utf8').replaceAll(/"healthFactor": [\d.]+/g, '');
  expect(withoutHealth('out.json')).toBe(withoutHealth('in.json'));
}, 30_000);

test('tune --keep-plan stores the plan that the margins are against', async () => {
  const at = scratch({ 'in.json': fileOf() });
  const { waves } = await jsonOf('tune', at('in.json'), at('out.json'), '--margin', '2', '--keep-plan', ...QUICK);
  const again = await jsonOf('solve', at('out.json'), '--seed', '7', ...QUICK);
  expect([again.plan.name, ...again.waves.map(({ margin }) => margin)]).toEqual([
    'Tuned against',
    ...waves.map(({ after }) => after),
  ]);
}, 30_000);

test.each([['solve'], ['tune', '--margin', '2']])(
  '%s of an endless level says why not, and writes nothing',
  async (...args) => {
    const at = scratch({
      'in.json': fileOf({ waves: [{ groups: [{ enemy: 'grunt', path: 'road', endless: true }] }] }),
    });
    const { code, stderr } = await marchline([...args, at('in.json'), at('out.json'), ...QUICK]);
    expect([code, existsSync(at('out.json'))]).toEqual([1, false]);
    expect(stderr).toContain('error: Wave 1 has an endless group');
  },
);

test.each([
  ['solve in.json --effort 0', '--effort takes a whole number from 1 to 100000, not "0".'],
  ['solve in.json --seed 1.5', '--seed takes a whole number'],
  ['solve in.json out.tmx', 'its name must end in .json or .xml'],
  ['tune in.json out.json', '--margin is missing.'],
  ['tune in.json out.json --margin 2,,1', 'not "".'],
  ['tune in.json out.json --margin 0', '--margin takes numbers from 0.1 to 50'],
])('"%s" is wrong usage', async (command, words) => {
  const { code, stderr } = await marchline([...command.split(' '), '--workers', '1']);
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
});
