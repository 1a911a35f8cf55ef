import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { examplePath, jsonLevel } from '../formats/testing/levels.ts';
import { OTHER_FILES } from '../formats/testing/otherFiles.ts';
import { LIMITS } from '../level/limits.ts';
import { marchline, scratch } from './testing/harness.ts';

const firstPath = examplePath('first-path.json');
const broken = jsonLevel('\n"lives": "many"');

describe('usage', () => {
  test('--help lists every command, and a command lists its options', async () => {
    const { code, stdout } = await marchline(['--help']);
    expect(code).toBe(0);
    for (const name of ['serve', 'validate', 'convert', 'trace', 'report']) expect(stdout).toContain(name);
    expect((await marchline(['convert', '-h'])).stdout).toMatch(/--to FORMAT +json, xml/);
  });

  test('--version prints the version of the package', async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await marchline(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  test.each([
    ['valdate a', 'Unknown command "valdate"'],
    ['--prot 1', 'Unknown option "--prot"'],
    ['--port', '--port needs a value'],
    ['--port 65536', 'from 0 to 65535'],
    ['serve --port -1', 'from 0 to 65535'],
    ['validate', 'A file name is missing'],
    ['validate a --json=no', '--json takes no value'],
    ['convert a', 'A file name is missing'],
    ['convert a b c', 'Unexpected argument "c"'],
    ['convert a b.txt', 'Add --to with json, xml'],
    ['convert a b --to yaml', '--to must be json, xml'],
    ['trace a', '--at is missing'],
    ['trace a --at 1,,2', 'not ""'],
    ['trace a --at -1', 'not "-1"'],
    ['trace a --at 1 --at 2', 'more than once'],
    ['trace a --at 3601', 'limit of one hour'],
  ])('"%s" exits with 2', async (args, cause) => {
    expect(await marchline(args.split(' '))).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

describe.each(['validate', 'convert -', 'convert --list', 'trace --at 1', 'report'])('%s', (words) => {
  const [command, ...rest] = words.split(' ');
  const cut = readFileSync(firstPath).subarray(0, 200);

  test.each([...OTHER_FILES, ['cut.json', cut, 'cut short']])('names %s and what it is', async (name, bytes, kind) => {
    const file = scratch({ [name]: bytes })(name);
    const { code, stderr } = await marchline([command, file, ...rest]);
    expect([code, stderr.split('\n').length, stderr.startsWith(`${file}:`)]).toEqual([1, 2, true]);
    expect(stderr).toContain(kind);
  });
});

describe('validate', () => {
  test('checks every file, and fails if any has an error', async () => {
    const at = scratch({ 'bad.json': broken });
    expect(await marchline(['validate', at('bad.json'), at('none.json'), at(), firstPath])).toEqual({
      code: 1,
      stdout: `${at('bad.json')}: 1 error\n${at('none.json')}: 1 error\n${at()}: 1 error\n${firstPath}: ok\n`,
      stderr:
        `${at('bad.json')}:2:1: error: lives must be a number, not "many".\n` +
        `${at('none.json')}: error: The file cannot be read: there is no such file or folder.\n` +
        `${at()}: error: The file cannot be read: it is a folder.\n`,
    });
  });

  test('--json gives the messages as data, and a warning is no failure', async () => {
    const { code, stdout, stderr } = await marchline(['validate', '-', '--json'], jsonLevel('\n"livs": 3'));
    expect([code, stderr]).toEqual([0, '']);
    const [verdict] = JSON.parse(stdout);
    expect(verdict).toMatchObject({ file: '-', valid: true });
    expect(verdict.messages).toContainEqual({
      severity: 'warning',
      text: expect.stringContaining('"livs"'),
      line: 2,
      column: 1,
    });
  });

  test('refuses a file past the size limit', async () => {
    const at = scratch({ 'huge.json': '' });
    truncateSync(at('huge.json'), LIMITS.fileBytes * 2);
    expect(await marchline(['validate', at('huge.json')])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('limit of 32 MB'),
    });
  });

  test('prints control characters from a file as text', async () => {
    const { stderr } = await marchline(['validate', '-'], jsonLevel(String.raw`"\u001b[2J\u009b\u202e": 1`));
    expect(stderr).toContain(String.raw`"\u001b[2J\u009b\u202e"`);
  });
});

describe('convert', () => {
  test('goes by the ending, and comes back the same', async () => {
    const at = scratch();
    expect(await marchline(['convert', firstPath, at('a.XML')])).toEqual({ code: 0, stdout: '', stderr: '' });
    expect(readFileSync(at('a.XML'), 'utf8')).toMatch(/^<\?xml/);
    expect(await marchline(['convert', at('a.XML'), '-'])).toEqual(await marchline(['convert', firstPath, '-']));
    expect(readdirSync(at())).toEqual(['a.XML']);
  });

  test('--to wins over the ending', async () => {
    const at = scratch();
    await marchline(['convert', firstPath, at('a.xml'), '--to', 'json']);
    expect(JSON.parse(readFileSync(at('a.xml'), 'utf8')).name).toBe('First path');
  });

  test('keeps warnings out of standard output', async () => {
    const { code, stdout, stderr } = await marchline(['convert', '-', '-'], jsonLevel('"livs": 3'));
    expect([code, JSON.parse(stdout).lives]).toEqual([0, 20]);
    expect(stderr).toContain('warning: Unknown field "livs"');
  });

  test('leaves the old file alone when the input has errors', async () => {
    const at = scratch({ 'out.json': 'old' });
    expect((await marchline(['convert', '-', at('out.json')], broken)).code).toBe(1);
    expect(readFileSync(at('out.json'), 'utf8')).toBe('old');
  });

  test('says why a file cannot be written', async () => {
    const { code, stderr } = await marchline(['convert', firstPath, scratch()('no/out.json')]);
    expect(code).toBe(1);
    expect(stderr).toContain('cannot be written: there is no such file or folder');
  });

  test.skipIf(process.platform === 'win32')('writes through a link and keeps the permissions', async () => {
    const at = scratch({ 'real.json': 'old' });
    chmodSync(at('real.json'), 0o600);
    symlinkSync(at('real.json'), at('link.json'));
    await marchline(['convert', firstPath, at('link.json')]);
    expect(readFileSync(at('real.json'), 'utf8')).toContain('First path');
    expect(statSync(at('real.json')).mode & 0o777).toBe(0o600);
  });
});

describe('trace', () => {
  test('prints the enemies at each time, in the order asked', async () => {
    const { code, stdout } = await marchline(['trace', firstPath, '--at', '1,0.5']);
    const [later, earlier] = JSON.parse(stdout);
    expect(code).toBe(0);
    expect(earlier).toEqual({ time: 0.5, enemies: [{ group: 'g1', index: 0, x: 2, y: 3, heading: 0 }] });
    expect(later.enemies).toHaveLength(2);
    expect(later.enemies).toContainEqual({ group: 'g1', index: 0, x: 3, y: 4, heading: expect.closeTo(Math.PI / 2) });
  });

  test('prints an empty list when no enemy is alive', async () => {
    const { stdout } = await marchline(['trace', '-', '--at=2'], jsonLevel('"name": "Empty"'));
    expect(JSON.parse(stdout)).toEqual([{ time: 2, enemies: [] }]);
  });

  test('prints nothing for a level with errors', async () => {
    expect(await marchline(['trace', '-', '--at', '1'], broken)).toMatchObject({ code: 1, stdout: '' });
  });
});
