import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CAVES, level, project, TWO_LEVELS } from '../../formats/ldtk/testing/projects.ts';
import { examplePath, jsonLevel } from '../../formats/testing/levels.ts';
import { marchline, scratch } from '../testing/harness.ts';

const convert = (flags: string, input: string) => marchline(['convert', '-', '-', ...flags.split(' ')], input);
const names = (stdout: string) => JSON.parse(stdout).paths.map(({ name }: { name: string }) => name);
const PIXELS = 'x,y\n32,32\n160,32\n160,288\n';

test('--list shows levels, paths and layers, and needs no output', async () => {
  const { code, stdout } = await marchline(['convert', '-', '--list'], TWO_LEVELS);
  expect(code).toBe(0);
  expect(stdout).toMatch(/\* Meadow\n {2}Caves\nPaths:\n\* Mob route {2}\(2 points[^]*\* Terrain/);
  expect((await marchline(['convert', '-', '--list', '--pick', 'Caves'], TWO_LEVELS)).stdout).toContain('Bat route');
});

test('--pick takes paths in order, and names the choices when it misses', async () => {
  const picks = ['convert', '-', '-', '--pick', 'Mob route 2', '--pick', 'Meadow', '--pick', 'Mob route'];
  expect(names((await marchline(picks, TWO_LEVELS)).stdout)).toEqual(['Mob route 2', 'Mob route']);
  expect(await convert('--pick Moon', TWO_LEVELS)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('"Caves", "Mob route"'),
  });
  expect((await convert('--pick Meadow --pick Caves', TWO_LEVELS)).stderr).toContain('one level at a time');
});

test("an LDtk project's separate levels are found in its folder", async () => {
  const at = scratch({ 'world.ldtk': project([level('Caves', null, { externalRelPath: 'world/Caves.ldtkl' })]) });
  mkdirSync(at('world'));
  writeFileSync(at('world/Caves.ldtkl'), JSON.stringify(CAVES));
  expect(names((await marchline(['convert', at('world.ldtk'), '-'])).stdout)).toEqual(['Bat route']);
});

test.each([
  ['--units pixels --tile-size 64', { x: 2, y: 4 }],
  ['--units pixels --tile-size 64 --origin top-left', { x: 2.5, y: 4.5 }],
  ['--units cells', { x: 160, y: 288 }],
  ['--units pixels --tile-size 64 --y-up --map-size 640x384px', { x: 2, y: 1 }],
])('%s', async (flags, last) => {
  const { stdout, stderr } = await convert(flags, PIXELS);
  expect(JSON.parse(stdout).paths[0].waypoints[2]).toMatchObject(last);
  expect(stderr).not.toContain('Guessed');
});

test('--tile-size gives the units a cell of a world, and the level keeps its pixels', async () => {
  const curve = '[gd_resource type="Curve3D"]\n[resource]\nroute = PackedVector3Array(0, 0, 0, 20, 0, 10)';
  expect(JSON.parse((await convert('--tile-size 5', curve)).stdout)).toMatchObject({
    grid: { tileSize: 32 },
    paths: [
      {
        waypoints: [
          { x: 2, y: 2 },
          { x: 6, y: 4 },
        ],
      },
    ],
  });
});

test('the options describe a routes export, unless the units of the input are in question', async () => {
  const flags = '--to routes-json --units pixels --origin top-left';
  const winding = await convert(flags, readFileSync(examplePath('winding-road.json'), 'utf8'));
  expect(JSON.parse(winding.stdout).routes[0].points.at(-1)).toMatchObject({ x: 224, y: 224 });
  const homemade = await convert(`${flags} --tile-size 64`, PIXELS);
  expect(JSON.parse(homemade.stdout).routes[0].points.at(-1)).toMatchObject({ x: 2.5, y: 4.5 });
});

test('fractions describe the input, and never an export', async () => {
  const flags = '--to routes-json --units fractions --map-size 10x6';
  const { stdout } = await convert(flags, '0,0.25\n0.5,1');
  expect(JSON.parse(stdout).routes[0].points.at(-1)).toMatchObject({ x: 4.5, y: 5.5 });
  expect(await convert(flags, TWO_LEVELS)).toMatchObject({ code: 2, stdout: '' });
  expect((await convert('--y-up --map-size 9x9', TWO_LEVELS)).stderr).toMatch(/--y-up has no[^]*--map-size has no/);
});

test('a level that the format refuses writes nothing', async () => {
  const waypoints = Array.from({ length: 30 }, (_, i) => ({
    id: `p${i}`,
    x: i,
    y: i % 2,
    links: i < 28 ? [{ to: `p${i + 2}` }] : [],
  }));
  const at = scratch();
  const forked = jsonLevel(`"paths": ${JSON.stringify([{ waypoints }])}`);
  expect((await marchline(['convert', '-', at('out.json'), '--to', 'routes-json'], forked)).code).toBe(1);
  expect(readdirSync(at())).toEqual([]);
});

test('an option with no effect is said', async () => {
  expect((await convert('--units pixels --y-axis up', TWO_LEVELS)).stderr).toMatch(/--units has no[^]*--y-axis has no/);
});

test.each(['--units feet', '--tile-size 0', '--tile-size 1,5', '--origin middle', '--y-axis left', '--map-size 20'])(
  '%s is wrong usage',
  async (flags) => {
    expect(await convert(flags, PIXELS)).toMatchObject({ code: 2, stderr: expect.stringContaining('must be') });
  },
);

test('validate, trace and report import too', async () => {
  expect((await marchline(['validate', '-'], TWO_LEVELS)).code).toBe(0);
  expect(JSON.parse((await marchline(['trace', '-', '--at', '0.5'], TWO_LEVELS)).stdout)[0].enemies).toMatchObject([
    { x: 1 },
    { x: 1 },
  ]);
  expect((await marchline(['report', '-'], TWO_LEVELS)).stdout).toContain('Mob route 2');
});

test('other objects come in only with --markers, which is named when it would matter or does not', async () => {
  const [plain, marked] = [await convert('--to json', TWO_LEVELS), await convert('--markers', TWO_LEVELS)];
  expect(JSON.parse(plain.stdout).markers).toBeUndefined();
  expect(plain.stderr).toContain('Add --markers to import 1 other object');
  expect(JSON.parse(marked.stdout).markers).toMatchObject([{ kind: 'Chest', x: 2, y: 2 }]);
  expect(marked.stderr).not.toContain('Chest');
  expect((await convert('--markers', PIXELS)).stderr).toContain('--markers has no effect');
});

test.each([
  ['level.cs', 'waypoints.Enqueue(new Vector2(2, 0) * 32);'],
  ['level.JS', '{ x: 2, y: 0 },'],
  ['level.tscn', 'type="Path2D"'],
  ['level.svg', 'd="M80,16 '],
])('the ending of %s chooses its format', async (name, part) => {
  const at = scratch({});
  expect((await marchline(['convert', examplePath('winding-road.json'), at(name)])).code).toBe(0);
  expect(readFileSync(at(name), 'utf8')).toContain(part);
});

test.each([
  ['--to csharp --units cells', 'new Vector2(2, 0));'],
  ['--to csharp --origin centre', 'new Vector2(2.5f, 0.5f) * 32);'],
  ['--to javascript --units pixels --y-axis up --tile-size 10', '{ x: 25, y: 75 },'],
])('%s places the points of code', async (flags, part) => {
  const { stdout, stderr } = await convert(flags, readFileSync(examplePath('winding-road.json'), 'utf8'));
  expect(stdout).toContain(part);
  expect(stderr).not.toContain('no effect');
});
