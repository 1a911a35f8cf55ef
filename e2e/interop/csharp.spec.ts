import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { BRANCHING_LEVELS, PLAIN_LEVELS } from './support/movementLevels.ts';
import { attempt, EXAMPLES, inProject, marchline, run } from './support/programs.ts';

const TOLERANCE = 0.0001;
// Round times fall on spawns, ticks and waypoints, and the others between them.
const TIMES = Array.from({ length: 120 }, (_, i) => (i % 2 ? i * 0.5 + 0.137 : i * 0.5))
  .concat(90, 123.4, 200)
  .join();
const DEFAULTS = { units: 'cells', origin: 'centre', yAxis: 'down' };

let folder: string;
let tracer: string;
const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

function compile(source: string, name: string, runtime = 'public/runtime/Marchline.cs') {
  const program = join(folder, name);
  run('mcs', '-langversion:4', '-warnaserror', `-out:${program}`, source, inProject(runtime));
  return program;
}

function save(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function exportAs(format: string, level: object) {
  marchline('convert', save('level.json', JSON.stringify(level)), join(folder, 'export.xml'), '--to', format);
  return join(folder, 'export.xml');
}

function inCells({ x, y, heading }, { grid, routesExport: { units, origin, yAxis } = DEFAULTS }) {
  const up = yAxis === 'up';
  if (units === 'cells') return { x, y: up ? grid.height - 1 - y : y, heading: up ? -heading : heading };
  const half = origin === 'centre' ? 0.5 : 0;
  const fromTop = up ? grid.height * grid.tileSize - y : y;
  return { x: x / grid.tileSize - half, y: fromTop / grid.tileSize - half, heading: up ? -heading : heading };
}

const byName = ({ enemies }) => new Map(enemies.map((enemy) => [`${enemy.group} ${enemy.index}`, enemy]));

function expectSameAsTrace(level, formats = ['routes-xml']) {
  const expected = JSON.parse(marchline('trace', save('level.json', JSON.stringify(level)), '--at', TIMES));
  expect(expected.flatMap(({ enemies }) => enemies).length).toBeGreaterThan(10);
  for (const format of formats) {
    const file = exportAs(format, level);
    for (const steps of ['1', '31']) {
      const frames = JSON.parse(run('mono', tracer, file, steps, TIMES));
      const faults = expected.flatMap((frame, i) => {
        const found = byName(frames[i]);
        if (found.size !== frame.enemies.length) return [`${found.size} enemies at ${frame.time}`];
        return [...byName(frame)].flatMap(([name, enemy]) => {
          const { x, y, heading } = inCells(found.get(name), level);
          const turn = Math.abs(Math.sin((heading - enemy.heading) / 2)) * 2;
          const close = Math.hypot(x - enemy.x, y - enemy.y) < TOLERANCE && turn < TOLERANCE;
          return close ? [] : [`at ${frame.time}: ${x}, ${y}, ${heading} for ${JSON.stringify(enemy)}`];
        });
      });
      expect(faults.slice(0, 5), `${format} in ${steps} steps`).toEqual([]);
    }
  }
}

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'marchline-csharp-'));
  tracer = compile(inProject('e2e/interop/support/Trace.cs'), 'Trace.exe');
});

test.afterAll(() => rmSync(folder, { recursive: true }));

for (const { name, file } of EXAMPLES) {
  test(`C# matches the trace of ${name}`, () => expectSameAsTrace(readJson(file)));
}

for (const movement of ['exact', 'snap']) {
  for (const [name, level] of Object.entries(PLAIN_LEVELS)) {
    test(`C# matches the ${movement} trace of ${name}, from routes and from the level`, () =>
      expectSameAsTrace({ ...level, movement }, ['routes-xml', 'xml']));
  }
  for (const [name, level] of Object.entries(BRANCHING_LEVELS)) {
    test(`C# matches the ${movement} trace of ${name}`, () => expectSameAsTrace({ ...level, movement }));
  }
}

for (const units of ['cells', 'pixels']) {
  for (const origin of ['centre', 'top-left']) {
    for (const yAxis of ['down', 'up']) {
      test(`C# matches the trace in ${units}, ${origin}, y ${yAxis}`, () => {
        for (const movement of ['exact', 'snap']) {
          const routesExport = { units, origin, yAxis };
          expectSameAsTrace({ ...BRANCHING_LEVELS['curves and lanes'], movement, routesExport });
        }
      });
    }
  }
}

test('C# says why it cannot play a file', () => {
  const refusal = (file: string) => attempt('mono', tracer, file, '1', '0').stderr;
  const plain = (name: string) => refusal(exportAs('xml', BRANCHING_LEVELS[name]));
  expect(plain('forks')).toMatch(/has a fork.*export Routes as XML/);
  expect(plain('lanes through waits and teleports')).toMatch(/spread.*export Routes as XML/);
  const curved = { ...BRANCHING_LEVELS.forks, paths: BRANCHING_LEVELS['lanes on a curved loop'].paths };
  expect(refusal(exportAs('xml', curved))).toMatch(/smooth path.*export Routes as XML/);
  expect(refusal(EXAMPLES[0].file)).toMatch(/cannot be read as XML.*export Routes as XML/);

  const routes = readFileSync(exportAs('routes-xml', BRANCHING_LEVELS.forks), 'utf8');
  const edited = (from: string, to: string) => refusal(save('edited.xml', routes.replace(from, to)));
  expect(edited('version="1" ', 'version="2" ')).toContain('newer Marchline');
  expect(edited('x="2"', 'x="2,5"')).toContain('"x" of <point> needs a number such as 1.5, not "2,5"');
  expect(edited(' routes="', ' routes="99 ')).toContain('a route that the file does not have');
});

test('a C# game slows, stuns and kills, and a kill brings the next wave on', () => {
  const groups = [{ enemy: 'orc', path: 'road', healthFactor: 1.5, properties: { armour: 2.5 } }];
  const level = {
    format: 'marchline',
    version: 1,
    grid: { width: 2, height: 1 },
    tiles: { types: [{ symbol: '.' }, { symbol: '🏰' }], rows: ['🏰.'] },
    paths: [{ id: 'road', waypoints: [0, 20].map((x) => ({ x, y: 0 })) }],
    enemies: [{ id: 'orc', speed: 1, properties: { armour: 1 } }],
    waves: [{ groups }, { delay: 1, groups }],
  };
  const game = compile(inProject('e2e/interop/support/Towers.cs'), 'Towers.exe');
  for (const format of ['routes-xml', 'xml']) {
    expect(run('mono', game, exportAs(format, level)).trim().split('\n')).toEqual([
      'tiles 1 0 -1',
      'spawned orc 150 2.5',
      'x 1.5',
      'x 1.5',
      'x 3.5',
      'spawned orc 150 2.5',
      'wave 1 x 0.5 finished False',
      'escaped',
      'finished True',
    ]);
  }
});

test('the sample in the docs compiles, and its tower kills the enemy', () => {
  const [, sample] = /```csharp\n(.*?)```/s.exec(readFileSync(inProject('docs/csharp.md'), 'utf8'));
  const game = compile(save('Game.cs', sample), 'Game.exe');
  const routes = exportAs('routes-xml', readJson(inProject('public/examples/winding-road.json')));
  expect(run('mono', game, routes).trim()).toBe('Lives: 20, gold: 10');
});

const VERSION_2 = readJson(inProject('src/formats/fixtures/version-2.json'));

test('the released Marchline.cs plays the routes of a level with every field of version 2 as it plays them without', () => {
  const released = compile(
    inProject('e2e/interop/support/Trace.cs'),
    'Old.exe',
    'e2e/interop/fixtures/Marchline-0.1.cs',
  );
  const play = (file: string) => JSON.parse(run('mono', released, file, '1', TIMES));
  const frames = play(exportAs('routes-xml', VERSION_2));
  expect(readFileSync(join(folder, 'export.xml'), 'utf8')).toMatch(/<heal [^]*<chain [^]*<marker [^]*<step /);
  expect(frames.flatMap(({ enemies }) => enemies).length).toBeGreaterThan(10);
  expect(frames).toEqual(play(exportAs('routes-xml', readJson(inProject('src/formats/fixtures/version-1.json')))));
});

test('a C# game finds the markers, in routes and in a level file', () => {
  const game = compile(inProject('e2e/interop/support/Markers.cs'), 'Markers.exe');
  const seen = (format: string, level: object) => run('mono', game, exportAs(format, level)).trim().split('\n');
  expect(seen('routes-xml', VERSION_2)).toEqual(['s1|slot||96 48 0 0|', 'keep|base|The keep|144 72 48 96|500']);
  expect(seen('xml', { ...VERSION_2, waves: [], plans: [] })).toEqual([
    's1|slot||2 1 0 0|',
    'keep|base|The keep|3 0.5 1 2|500',
  ]);
});
