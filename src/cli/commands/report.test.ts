import { expect, test } from 'vitest';
import { fight } from '../../balance/fight.ts';
import { wavesCsv } from '../../balance/reportTables.ts';
import { examplePath } from '../../formats/testing/levels.ts';
import { at, group, levelOf, linkTo } from '../../level/problems/testing/levels.ts';
import { marchline } from '../testing/harness.ts';

// The tower kills the first enemy as it appears, and is not ready again until the second has left.
const defended = levelOf([[at(0, 0), at(4, 0)]], {
  enemies: [{ id: 'e', name: 'Grunt', speed: 1, bounty: 7 }],
  waves: [{ name: '=Rush', groups: [group({ count: 2 })] }],
  towerTypes: [{ id: 't', range: 2, damage: 100, rate: 0.1 }],
  towers: [{ type: 't', x: 0, y: 1 }],
});
const report = (level: object, ...flags: string[]) => marchline(['report', '-', ...flags], JSON.stringify(level));

test('JSON has the figures of routes and waves, with towers or without', async () => {
  const { code, stdout, stderr } = await report(defended, '--json');
  expect([code, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject({
    routes: [{ path: 'A', share: 1, length: 4, loops: false, times: [{ enemy: 'e', seconds: 4 }] }],
    waves: [{ id: 'w1', start: 0, end: 5, enemies: 2, health: 200, killed: 1, leaked: 1, bounty: 7 }],
  });
  const unarmed = await report(defended, '--json', '--no-towers');
  expect(JSON.parse(unarmed.stdout).waves).toMatchObject([{ killed: 0, leaked: 2, bounty: 0 }]);
});

test("the tables hold the same figures as the editor's CSV", async () => {
  expect((await report(defended)).stdout.split('\n')).toEqual([
    'Route  Share (%)  Length (cells)  Grunt (s)',
    'A            100               4          4',
    '',
    'Wave   Start (s)  End (s)  Enemies  Health  Killed  Leaked  Bounty  Lives lost  Lives  Gold',
    '=Rush          0        5        2     200       1       1       7           1     19     7',
    '',
    'Holds with 19. 19 lives at the end.',
    '',
  ]);
  expect(wavesCsv(defended, fight(defended)).split('\r\n')[1]).toBe("'=Rush,0,5,2,200,1,1,7,1,19,7");
});

test('never is null in JSON and a word in a table', async () => {
  const endless = examplePath('first-path.json');
  expect(JSON.parse((await marchline(['report', endless, '--json'])).stdout).waves[0].end).toBeNull();
  expect((await marchline(['report', endless])).stdout).toContain('never');
});

test('names cannot control the terminal or break the columns', async () => {
  const { stdout } = await report({ ...defended, waves: [{ name: '\u001b[2J' }, { name: '波波' }] });
  expect(stdout).toMatch(/^\\u001b\[2J {10}0/m);
  expect(stdout).toMatch(/^波波 {15}0/m);
});

test('a warning names the limit that was passed', async () => {
  const ladder = Array.from({ length: 30 }, (_, i) => at(i, 0, { id: `n${i}`, ...linkTo(`n${i + 2}`) }));
  expect((await report(levelOf([ladder]))).stderr).toContain('limit of 1000 routes');
  const long = { ...defended, waves: [{ groups: [group({ count: 5, interval: 2000 })] }] };
  expect(await report(long)).toMatchObject({ code: 0, stderr: expect.stringContaining('limit of one hour') });
});

test('a file that cannot be read exits with 1', async () => {
  expect(await marchline(['report', '-'], '{')).toMatchObject({ code: 1, stdout: '' });
});

test.each([
  [{}, 0, { result: 'holds', lives: 19, wave: null }],
  [{ lives: 1 }, 1, { result: 'lost', lives: 0, wave: 'w1' }],
  [{ towerTypes: [{ ...defended.towerTypes[0], cost: 1 }] }, 1, { result: 'overspent', lives: 19, wave: null }],
  [{ waves: [{ delay: 4000, groups: [group()] }] }, 1, { result: 'unfinished', lives: 20, wave: null }],
])('with %j, --check exits with %d, and without it the code is 0', async (parts, code, verdict) => {
  const checked = await report({ ...defended, ...parts }, '--json', '--check');
  expect([checked.code, JSON.parse(checked.stdout).verdict]).toEqual([code, verdict]);
  expect(checked.stderr.includes('does not hold')).toBe(code === 1);
  expect((await report({ ...defended, ...parts })).code).toBe(0);
});

const build = { do: 'build', type: 't', x: 0, y: 1 };
const planned = {
  ...defended,
  version: 2,
  lives: 2,
  gold: 10,
  towers: [],
  towerTypes: [{ ...defended.towerTypes[0], cost: 10 }],
  plans: [
    { id: 'early', steps: [build, { ...build, x: 1, y: 0 }, { ...build, x: 2 }] },
    { id: 'late', steps: [{ ...build, at: 60 }] },
  ],
};

test('it plays the first plan, or the one asked for, or none', async () => {
  const figures = async (...flags: string[]) => JSON.parse((await report(planned, '--json', ...flags)).stdout);
  expect(await figures()).toMatchObject({
    verdict: { result: 'holds', lives: 1 },
    steps: [{ time: 0 }, { time: null, refusal: 'That place is on the road.' }, { time: null, refusal: null }],
    towers: [{ type: 't', x: 0, y: 1, kills: 1, damage: 100 }],
  });
  const lost = { result: 'lost', lives: 0, wave: 'w1' };
  expect(await figures('--plan', 'late')).toMatchObject({ verdict: lost, steps: [{ time: null }], towers: [] });
  expect(await figures('--no-towers')).toMatchObject({ verdict: lost, steps: [], towers: [] });
  expect((await report(planned, '--check')).code).toBe(0);
  expect((await report(planned, '--check', '--plan', 'late')).code).toBe(1);
});

test('its tables tell of every step and tower, and it warns of a step that is skipped', async () => {
  const { stdout, stderr } = await report(planned);
  expect(stdout.split('\n').slice(6, 13)).toEqual([
    'Step                Time (s)  Waited for gold (s)',
    '1. build t at 0, 1         0                    0',
    '2. build t at 1, 0   skipped                    0',
    '3. build t at 2, 1     never           to the end',
    '',
    'Tower  X  Y  Kills  Damage',
    't      0  1      1     100',
  ]);
  expect(stderr).toContain('Step 2 is skipped. That place is on the road.');
});

test('a plan that the level lacks is wrong usage, and the message lists those that it has', async () => {
  const { code, stderr } = await report(planned, '--plan', 'rush');
  expect([code, stderr]).toEqual([2, expect.stringMatching(/no plan "rush"\. It has .*early.*late/)]);
});
