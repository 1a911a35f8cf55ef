import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readLevel, writeLevel } from '../../formats/index.ts';
import { readClean } from '../../formats/testing/levels.ts';
import { archer, bat, grunt, levelFile, levelOf, projectFile } from '../../level/project/testing/campaign.ts';
import { marchline } from '../testing/harness.ts';
import { pixel, pixelUrl, projectFolder } from '../testing/projectFolder.ts';

const [MEADOW, FORD] = ['levels/meadow.json', 'levels/ford.json'];
const campaign = (more = {}, files = {}) =>
  projectFolder({
    'marchline.json': projectFile([MEADOW, FORD], more),
    [MEADOW]: levelFile('Meadow'),
    [FORD]: levelFile('Ford', ['bat']),
    ...files,
  });
const reportOf = async (...args: string[]) => JSON.parse((await marchline(['report', ...args, '--json'])).stdout);

describe('init', () => {
  const whole = (name: string, enemies: object[]) =>
    levelFile(name, ['grunt'], { version: 1, enemies, towerTypes: [archer] });
  const levels = () => ({
    'levels/10.json': whole('Ten', [grunt, bat]),
    'levels/2.xml': writeLevel(levelOf('Two', ['grunt'], { enemies: [grunt], towerTypes: [archer] }), 'xml').text,
    'levels/3.json': whole('Three', [{ ...grunt, health: 500 }]),
    'package.json': { name: 'game' },
    'dist/10.json': whole('A copy', [grunt]),
  });

  test('makes a first level that is sound and holds, in a folder that it makes', async () => {
    const { at } = projectFolder({});
    expect(await marchline(['init', at('new/game')])).toMatchObject({ code: 0, stderr: '' });
    for (const command of [['validate'], ['export'], ['report', '--check']])
      expect(await marchline([...command, at('new/game')])).toMatchObject({ code: 0, stderr: '' });
  });

  test('lists the levels in their natural order, changes none, and never starts over', async () => {
    const { at, contents, json } = projectFolder(levels());
    const before = contents();
    await marchline(['init', at()]);
    const after = contents();
    expect(json('marchline.json').levels).toEqual(['levels/2.xml', 'levels/3.json', 'levels/10.json']);
    expect(after).toEqual({ ...before, 'marchline.json': expect.any(String) });
    expect(await marchline(['init', at()])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('exists already'),
    });
    expect(contents()).toEqual(after);
  });

  test('--merge moves what is common to the roster, and every level plays as before', async () => {
    const { at, json, text } = projectFolder(levels());
    const files = ['levels/2.xml', 'levels/3.json', 'levels/10.json'];
    const outcomes = (paths: string[]) => Promise.all(paths.map(async (path) => (await reportOf(at(path))).waves));
    const before = await outcomes(files);
    const { code, stdout } = await marchline(['init', at(), '--merge']);
    expect([code, stdout]).toEqual([0, expect.stringContaining('your game must load the exports')]);
    expect(stdout).toContain('Grunt moves to the project from 2 levels. A different one stays in levels/3.json.');
    expect(json('marchline.json')).toMatchObject({ enemies: [grunt], towerTypes: [archer] });
    expect(json('levels/10.json')).toMatchObject({ version: 2, enemies: [bat] });
    expect(text('levels/2.xml')).toMatch(/<level [^>]*version="2"/);
    expect(await outcomes(files)).toEqual(before);
    expect(await outcomes(['exports/2.json', 'exports/3.json', 'exports/10.json'])).toEqual(before);
    expect(json('exports/2.json').version).toBe(1);
  });

  test('--merge changes no level where the game would be left without its exports', async () => {
    const { at, contents } = projectFolder({ 'a/1.json': whole('A', [grunt]), 'b/1.json': whole('B', [grunt]) });
    const before = contents();
    expect(await marchline(['init', at(), '--merge'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Nothing is merged'),
    });
    expect(contents()).toMatchObject(before);
  });

  test('--merge leaves a level whose comments it would lose', async () => {
    const commented = `// Hard.\n${JSON.stringify(whole('Hard', [grunt]))}`;
    const { at, text } = projectFolder({ ...levels(), 'hard.json': commented });
    expect((await marchline(['init', at(), '--merge'])).stderr).toContain('hard.json:1:1: warning: It is not merged.');
    expect(text('hard.json')).toBe(commented);
  });
});

describe('export', () => {
  test('writes files that stand alone, in the coordinates asked for, and only those that differ', async () => {
    const exports = [
      { to: 'json', folder: 'game' },
      { to: 'routes-xml', folder: 'game', units: 'pixels', origin: 'top-left' },
    ];
    const { at, contents } = campaign(
      { exports, enemies: [{ ...grunt, sprite: 'art/grunt.png' }, bat] },
      {
        [MEADOW]: levelFile('Meadow', ['grunt'], { background: { image: 'meadow.png' } }),
        'levels/meadow.png': pixel(1),
        'art/grunt.png': pixel(2),
      },
    );
    expect(await marchline(['export', at()])).toMatchObject({ code: 0, stdout: 'Wrote 4 exports.\n' });
    const written = contents('game');
    expect(readClean(written['meadow.json']!)).toMatchObject({
      background: { image: pixelUrl(1) },
      enemies: [{ id: 'grunt', sprite: pixelUrl(2) }],
      towerTypes: [archer],
    });
    expect(written['ford.xml']).toContain('x="256" y="64"');
    expect((await marchline(['export', at()])).stdout).toBe('Wrote 0 exports. 4 were up to date.\n');
  });

  test('writes code in the coordinates asked for, and a scene and a drawing in pixels', async () => {
    const exports = ['csharp', 'javascript', 'godot', 'svg'].map((to) => ({ to, folder: 'game', units: 'pixels' }));
    const { at, contents } = campaign({ exports });
    expect(await marchline(['export', at()])).toMatchObject({ code: 0, stdout: 'Wrote 8 exports.\n' });
    expect(contents('game')).toMatchObject({
      'ford.cs': expect.stringContaining('new Vector2(8, 2) * 32'),
      'ford.js': expect.stringContaining('{ x: 272, y: 80 }'),
      'ford.tscn': expect.stringContaining('272, 80 )'),
      'ford.svg': expect.stringContaining('L272,80'),
    });
    expect((await marchline(['export', at()])).stdout).toBe('Wrote 0 exports. 8 were up to date.\n');
  });

  test('names a class after its file, since levels may share a name', async () => {
    const { at, contents } = campaign({ exports: [{ to: 'csharp', folder: 'game' }] }, { [FORD]: levelFile('Meadow') });
    await marchline(['export', at()]);
    expect(contents('game')['ford.cs']).toContain('public class LevelFord\n');
  });

  test("leaves a game's own scene alone", async () => {
    const scene = '[gd_scene format=3]\n\n[node name="Ford" type="Node2D"]\n';
    const { at, contents } = campaign({ exports: [{ to: 'godot', folder: 'game' }] }, { 'game/ford.tscn': scene });
    const refused = { code: 1, stderr: expect.stringContaining('a file that Marchline did not write') };
    expect(await marchline(['export', at()])).toMatchObject(refused);
    expect(contents('game')['ford.tscn']).toBe(scene);
  });

  const map = '<map version="1.10" orientation="orthogonal"/>';
  test.each([
    ['the level', { exports: [{ to: 'json', folder: 'levels' }] }, {}],
    ['the level', { exports: [{ to: 'json', folder: 'LEVELS' }] }, {}],
    ['the level', { exports: [{ to: 'json', folder: 'linked' }] }, {}],
    ['the routes-json export', { exports: ['json', 'routes-json'].map((to) => ({ to, folder: 'game' })) }, {}],
    ['the json export', { levels: [MEADOW, 'old/meadow.json'] }, { 'old/meadow.json': levelFile('Old') }],
    [
      "the project's own file",
      { levels: ['a/marchline.xml'], exports: [{ to: 'json', folder: '.' }] },
      { 'a/marchline.xml': levelFile('A') },
    ],
    ['a map', { levels: [MEADOW], exports: [{ to: 'tmx', folder: 'maps' }] }, { 'maps/meadow.tmx': map }],
    [
      'the map',
      {
        levels: [MEADOW],
        exports: [{ to: 'tmx', folder: 'maps' }],
        maps: [{ level: MEADOW, file: 'maps/meadow.tmx' }],
      },
      {},
    ],
  ])('refuses one that would land on %s: %#', async (what, fields, files) => {
    const { at, contents } = campaign(fields, files);
    symlinkSync(at('levels'), at('linked'));
    const before = contents();
    expect(await marchline(['export', at()])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`would land on ${what}`),
    });
    expect(contents()).toEqual(before);
  });
});

describe('a link that leaves the folder', () => {
  const outside = { '../outside/level.json': levelFile('Secret'), '../outside/art.png': pixel(9) };
  test.each([
    ['a level', { levels: ['out/level.json'] }, {}],
    ['an export folder', { exports: [{ to: 'json', folder: 'out/new' }] }, {}],
    [
      'a background',
      { levels: [MEADOW] },
      { [MEADOW]: levelFile('A', [], { background: { image: '../out/art.png' } }) },
    ],
    [
      'a background',
      { levels: [MEADOW] },
      { [MEADOW]: levelFile('A', [], { background: { image: '../../outside/art.png' } }) },
    ],
    ['a sprite', { enemies: [{ ...grunt, sprite: 'out/art.png' }] }, {}],
  ])('is refused as %s: %#', async (_what, fields, files) => {
    const { at, contents } = campaign(fields, { ...outside, ...files });
    symlinkSync(at('../outside'), at('out'));
    const before = contents('..');
    const { code, stderr } = await marchline(['export', at()]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("it leads out of the project's folder")]);
    expect(contents('..')).toEqual(before);
  });

  test('is not written through, whether or not its target exists', async () => {
    const { at, contents } = campaign({}, { ...outside, 'game/keep': '' });
    symlinkSync(at('../outside/level.json'), at('game/meadow.json'));
    symlinkSync(at('../outside/new.json'), at('game/ford.json'));
    const before = contents('../outside');
    expect((await marchline(['export', at()])).stdout).toContain('2 could not be written');
    expect(contents('../outside')).toEqual(before);
  });
});

describe('validate and report', () => {
  test('go through every level, and --check names each that does not hold', async () => {
    const { at, write } = campaign();
    const { levels } = await reportOf(at());
    expect(levels).toEqual([
      { file: MEADOW, ...(await reportOf(at(MEADOW))) },
      expect.objectContaining({ file: FORD }),
    ]);
    expect((await marchline(['report', at(), '--check'])).code).toBe(0);

    write({ 'marchline.json': projectFile([MEADOW, FORD], { enemies: [grunt, { ...bat, health: 900 }] }) });
    const { code, stdout, stderr } = await marchline(['report', at(), '--check']);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^[^\n]*ford\.json: error: The level does not hold[^\n]*\n$/),
    ]);
    expect(stdout).toMatch(/meadow\.json .* Holds.*\n.*ford\.json .* Lost/);
  });

  test('--check fails a level that holds only because its enemy has gone from the roster', async () => {
    const { code, stderr } = await marchline(['report', campaign({ enemies: [grunt] }).at(), '--check']);
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining('ford.json: error: The level does not hold as a whole.'),
    ]);
  });

  test('name a broken or missing level, and go on', async () => {
    const { at } = campaign(
      { levels: ['gone.json', MEADOW, FORD] },
      { [MEADOW]: '{\n<<<<<<< a\n=======\n>>>>>>> b\n}' },
    );
    for (const command of ['validate', 'report', 'export']) {
      const { code, stderr } = await marchline([command, at()]);
      expect([code, stderr]).toEqual([
        1,
        expect.stringMatching(/gone\.json: error: .*no such file.*\n.*meadow\.json:2:1: error: A merge/),
      ]);
    }
    expect((await reportOf(at())).levels[2].verdict.result).toBe('holds');
  });

  test('place a problem in the file that holds the entry', async () => {
    const own = { enemies: [{ id: 'imp', speed: 0 }] };
    const { at, text } = campaign(
      { enemies: [{ ...grunt, speed: 0 }, bat] },
      { [MEADOW]: levelFile('A', ['grunt', 'imp'], own) },
    );
    const lineOf = (file: string) =>
      text(file)!
        .split('\n')
        .findIndex((row) => row.includes('"speed": 0')) + 1;
    const { stderr } = await marchline(['validate', at(MEADOW)]);
    expect(stderr).toContain(`It is the project's, at ${at('marchline.json')}:${lineOf('marchline.json')}:`);
    expect(stderr).toContain(`meadow.json:${lineOf(MEADOW)}:`);
  });
});

describe('a command that is given one level', () => {
  test('has the roster only if a project lists it', async () => {
    const { at } = campaign({}, { 'levels/stray.json': levelFile('Stray') });
    expect((await marchline(['validate', at(MEADOW)])).code).toBe(0);
    expect((await marchline(['validate', at('levels/stray.json')])).code).toBe(1);
  });

  test('says when its project is broken, and minds no other broken project', async () => {
    const alone = levelFile('Alone', ['grunt'], { enemies: [grunt], towerTypes: [archer] });
    const { at, text, write } = campaign({}, { 'alone.json': alone });
    write({ 'marchline.json': text('marchline.json')!.replace('"speed": 2', '"speed": fast') });
    expect((await marchline(['report', at(MEADOW)])).stderr).toMatch(
      /Its project cannot be read\. .*marchline\.json:\d+:\d+: Not valid/,
    );
    expect((await marchline(['report', at('alone.json')])).code).toBe(0);
  });

  test('writes a copy that stands alone, and a listed level with its own part alone', async () => {
    const { at, json, text, contents } = campaign();
    const before = contents();
    await marchline(['convert', at(MEADOW), at('copy.json')]);
    expect(readLevel(text('copy.json')!).level).toMatchObject({ version: 1, enemies: [grunt], towerTypes: [archer] });
    expect((await marchline(['solve', at(MEADOW), at(MEADOW), '--effort', '1', '--workers', '1'])).code).toBe(0);
    expect(json(MEADOW)).toMatchObject({ version: 2, plans: [{ name: 'Best plan' }] });
    expect([json(MEADOW).enemies, json('game/meadow.json').plans]).toEqual([undefined, json(MEADOW).plans]);
    expect((await marchline(['convert', at(MEADOW), at('marchline.json')])).code).toBe(1);
    expect(text('marchline.json')).toBe(before['marchline.json']);
  }, 60_000);
});
