import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readLevel, writeLevel } from '../../formats/index.ts';
import { newLevel } from '../../level/create.ts';
import type { Level } from '../../level/schema.ts';
import { marchline, scratch } from '../testing/harness.ts';

const LEVEL = writeLevel(newLevel(), 'json').text;
const WAVES = 'wave,enemy,count\n1,grunt,4\n2,bat,3\n';
const BOOK = fileURLToPath(new URL('../../formats/sheets/fixtures/balance.xlsx', import.meta.url));

test('--into rewrites a level in place, and says what changed', async () => {
  const at = scratch({ 'level.json': LEVEL, 'waves.csv': WAVES });
  const { code, stdout, stderr } = await marchline([
    'convert',
    at('waves.csv'),
    at('level.json'),
    '--into',
    at('level.json'),
  ]);
  expect([code, stdout.split('\n')]).toEqual([
    0,
    [
      '~ Wave 1: Groups 10 × Grunt → 4 × Grunt',
      '+ Wave 2: 3 × bat',
      '+ bat: speed 2, health 100, bounty 10, lives cost 1',
      '1 wave added, 1 wave changed and 1 enemy added.',
      '',
    ],
  ]);
  expect(stderr).toContain('Made the unknown enemy "bat"');
  expect(readLevel(readFileSync(at('level.json'))).level?.waves).toHaveLength(2);
});

test.each(['waves-csv', 'enemies-csv', 'towers-csv'])('%s comes back through a pipe', async (format) => {
  const at = scratch({ 'level.json': LEVEL });
  const { stdout: sheet } = await marchline(['convert', at('level.json'), '-', '--to', format]);
  const back = await marchline(['convert', '-', '-', '--into', at('level.json')], sheet);
  expect(back).toEqual({ code: 0, stdout: LEVEL, stderr: 'Nothing changes.\n' });
});

test("in a project, a sheet's figures go to the roster and its waves to the level", async () => {
  const at = scratch({ 'enemies.csv': 'name,hp,speed\ngrunt,55,1', 'waves.csv': WAVES });
  await marchline(['init', at()]);
  const file = at('levels/level-1.json');
  for (const sheet of ['enemies.csv', 'waves.csv']) await marchline(['convert', at(sheet), file, '--into', file]);
  const read = (name: string): unknown => JSON.parse(readFileSync(at(name), 'utf8'));
  expect(read('marchline.json')).toHaveProperty('enemies.0.health', 55);
  expect(read('levels/level-1.json')).toHaveProperty('waves.length', 2);
  expect(read('exports/level-1.json')).toMatchObject({ enemies: [{ health: 55 }, { id: 'bat' }] });
});

test('in a project with no roster, new enemies stay in the level until --share', async () => {
  const at = scratch({ 'level.json': LEVEL, 'waves.csv': 'wave,enemy,count\n1,bat,3' });
  await marchline(['init', at()]);
  const command = ['convert', at('waves.csv'), at('level.json'), '--into', at('level.json')];
  const idsIn = (name: string): string[] | undefined =>
    (JSON.parse(readFileSync(at(name), 'utf8')) as Partial<Level>).enemies?.map(({ id }) => id);
  expect((await marchline(command)).stderr).toMatch(/Only this level has "bat".*--share/);
  expect(idsIn('level.json')).toEqual(['enemy1', 'bat']);
  expect((await marchline([...command, '--share'])).stderr).toContain('has changed, for every level');
  expect([idsIn('level.json'), idsIn('marchline.json')]).toEqual([['enemy1'], ['bat']]);
  expect((await marchline([...command.with(2, '-'), '--share'])).code).toBe(2);
});

test('--pick points out a table that defines the unknown enemies', async () => {
  const at = scratch({ 'level.json': LEVEL });
  const { stderr } = await marchline(['convert', BOOK, '-', '--into', at('level.json'), '--pick', 'waves']);
  expect(stderr).toMatch(/The table "Enemies" defines "newt", "héron". Add --pick "Enemies"/i);
});

test('--pick takes one worksheet', async () => {
  const at = scratch({ 'level.json': LEVEL });
  const all = await marchline(['convert', BOOK, '-', '--into', at('level.json')]);
  expect(all.stderr).toContain('Left out the table "Old waves".');
  const { stdout } = await marchline(['convert', BOOK, '-', '--into', at('level.json'), '--pick', 'old waves']);
  expect(readLevel(stdout).level).toMatchObject({ waves: [{ groups: [{ count: 3 }] }], towerTypes: [] });
});

test.each([
  [['waves.csv', 'noted.json', 'noted.json'], 1, 'would lose part of it'],
  [['waves.json', 'waves.json', 'level.json'], 1, 'would lose part of it'],
  [['bad.csv', 'level.json', 'level.json'], 1, 'bad.csv:3:1: error: Row 3, column C ("count")'],
  [['points.csv', 'level.json', 'level.json'], 1, 'No table of waves'],
  [['level.json', 'level.json', 'waves.csv'], 2, 'is a level, not a sheet'],
  [['waves.csv', 'waves.csv', 'level.json'], 2, 'Add --to with waves-csv, enemies-csv or towers-csv'],
])('%j is refused and changes no file', async ([input, output, into], exit, cause) => {
  const files = {
    'level.json': LEVEL,
    'noted.json': `// Mine\n${LEVEL}`,
    'waves.csv': WAVES,
    'waves.json': '[{"enemy":"bat","count":2}]',
    'bad.csv': WAVES.replace('3', '-3'),
    'points.csv': 'x,y\n0,0\n4,0',
  };
  const at = scratch(files);
  const { code, stderr } = await marchline(['convert', at(input), at(output), '--into', at(into)]);
  expect([code, stderr]).toEqual([exit, expect.stringContaining(cause)]);
  for (const [name, text] of Object.entries(files)) expect(readFileSync(at(name), 'utf8')).toBe(text);
});
