import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { levelOf } from '../../src/formats/geometry/testing/levels.ts';
import { needsRoutes } from '../../src/ui/export/needsRoutes.ts';
import { expectTrace } from './support/conformance.ts';
import { test, type GameFolder } from './support/GameFolder.ts';
import { BRANCHING_LEVELS, CURVED_LEVELS, PLAIN_LEVELS } from './support/movementLevels.ts';
import { inProject, marchline, readJson } from './support/programs.ts';
import { csharp, play } from './support/runtimes.ts';

// What is particular to Marchline.cs. runtimes.spec.ts checks all that it shares with the other runtimes.

const VERSION_2 = readJson(inProject('src/formats/fixtures/version-2.json'));

function exportLevelAsXml(game: GameFolder, level: object, name = 'level.xml') {
  marchline('convert', game.save('plain.json', JSON.stringify(level)), join(game.path, name), '--to', 'xml');
  return name;
}

const linesOf = (game: GameFolder, ...args: string[]) =>
  game
    .run('mono', ...args)
    .trim()
    .split('\n');

for (const movement of ['exact', 'snap']) {
  for (const [name, plain] of Object.entries(PLAIN_LEVELS)) {
    test(`C# matches the ${movement} trace of ${name} from a level file`, ({ game }) => {
      const level = { ...plain, movement };
      expectTrace(game, level, [csharp()], exportLevelAsXml(game, level));
    });
  }
}

test('C# says why it cannot play a level file, or a routes file that was damaged', ({ game }) => {
  const { forks } = BRANCHING_LEVELS;
  const withPathsOf = ({ paths }) => ({ ...forks, version: 2, paths });
  const levels: [object, string][] = [
    [forks, 'a fork'],
    [BRANCHING_LEVELS['lanes through waits and teleports'], 'a group with a spread'],
    [withPathsOf(BRANCHING_LEVELS['lanes on a curved loop']), 'a smooth path'],
    [withPathsOf(CURVED_LEVELS['rounded corners']), 'a curve'],
    [withPathsOf(CURVED_LEVELS['Bézier handles']), 'a curve'],
  ];
  game.exportRoutes(forks);
  game.save('comma.xml', game.read('routes.xml').replace('x="2"', 'x="2,5"'));
  game.save('astray.xml', game.read('routes.xml').replace(' routes="', ' routes="99 '));
  const files = [...levels.map(([level], i) => exportLevelAsXml(game, level, `${i}.xml`)), 'comma.xml', 'astray.xml'];
  const playings = files.map((file) => ({ file, commands: [] }));
  expect(play(game, csharp(), playings).map(([, message]) => message)).toEqual([
    ...levels.map(([, what]) => `This level has ${what}. In Marchline, export Routes as XML, and load that file.`),
    '"x" of <point> needs a number such as 1.5, not "2,5".',
    expect.stringContaining('a route that the file does not have'),
  ]);
});

test('the export dialog asks for routes just where C# refuses a level file', ({ game }) => {
  const [a, b, c] = [0, 2, 4].map((x) => ({ id: `w${x}`, x, y: 0 }));
  const plain = { id: 'road', waypoints: [a, b] };
  const pathLists = [
    [plain],
    [{ ...plain, smooth: true }],
    [{ ...plain, cornerRadius: 1 }],
    [{ ...plain, cornerRadius: 0 }],
    [{ ...plain, waypoints: [{ ...a, in: { x: -1, y: 0 } }, b] }],
    [{ ...plain, waypoints: [{ ...a, links: [{ to: c.id, weight: 0 }] }, b, c] }],
    [plain, { smooth: true, waypoints: [c, { x: 5, y: 1 }, { x: 4, y: 2 }] }],
  ];
  const waves = [{ groups: [{ enemy: 'orc', path: 'road' }] }];
  const levels = pathLists.map((paths) => levelOf({ paths, enemies: [{ id: 'orc', speed: 1 }], waves }));
  const playings = levels.map((level, i) => ({ file: exportLevelAsXml(game, level, `${i}.xml`), commands: [] }));
  const refusals = (asked: boolean) =>
    play(
      game,
      csharp(),
      playings.filter((_, i) => needsRoutes(levels[i]) === asked),
    );
  expect(levels.map(needsRoutes)).toEqual([false, true, true, false, true, true, false]);
  expect(refusals(true)).toEqual(
    Array.from({ length: 4 }, () => ['refused', expect.stringContaining('export Routes')]),
  );
  expect(refusals(false)).toEqual([]);
});

test.describe('a program written against Marchline.cs', () => {
  test('slows, stuns and kills', ({ game }) => {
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
    game.exportRoutes(level);
    game.compile('Towers.exe', inProject('e2e/interop/fixtures/Towers.cs'), 'Marchline.cs');
    for (const file of ['routes.xml', exportLevelAsXml(game, level)]) {
      expect(linesOf(game, 'Towers.exe', file)).toEqual([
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

  test('finds the markers, in routes and in a level file', ({ game }) => {
    game.exportRoutes(VERSION_2);
    game.compile('Markers.exe', inProject('e2e/interop/fixtures/Markers.cs'), 'Marchline.cs');
    expect(linesOf(game, 'Markers.exe', 'routes.xml')).toEqual([
      's1|slot||96 48 0 0|',
      'keep|base|The keep|144 72 48 96|500',
    ]);
    expect(linesOf(game, 'Markers.exe', exportLevelAsXml(game, { ...VERSION_2, waves: [], plans: [] }))).toEqual([
      's1|slot||2 1 0 0|',
      'keep|base|The keep|3 0.5 1 2|500',
    ]);
  });
});

test('the released Marchline.cs plays the routes of levels of version 2', ({ game }) => {
  game.copy('e2e/interop/fixtures/Marchline-0.1.cs', 'Marchline.cs');
  for (const level of [...Object.values(CURVED_LEVELS), VERSION_2])
    expectTrace(game, level, [csharp('-define:RELEASED')]);
  expect(game.read('routes.xml')).toMatch(/<heal [^]*<chain [^]*<marker [^]*<step /);
});

test.describe("a game's own types compile beside Marchline.cs", () => {
  const PUBLIC = ['March', 'MarchLevel', 'Walker', 'MarchMarker'];
  const source = readFileSync(inProject('public/runtime/Marchline.cs'), 'utf8');
  const declared = [...source.matchAll(/^ +(?:public )?(?:sealed )?(?:class|struct) (\w+)/gm)].map(([, name]) => name);
  const names = [...declared.filter((name) => !PUBLIC.includes(name)), 'Path', 'Enemy', 'Level', 'Marker'];

  function expectToCompile(game: GameFolder, own: string[], wrap: (types: string) => string, usings = '') {
    const types = own.map((name) => `public class ${name} { public const int Own = 1; }`).join('\n');
    const sum = own.map((name) => `${name}.Own`).join(' + ');
    const main = `March march = new March(MarchLevel.Load("routes.xml")); march.Update(1);
      foreach (Walker enemy in march.Enemies) System.Console.WriteLine(${sum});`;
    game.save('Own.cs', wrap(types));
    game.save('Game.cs', `using Marchline; ${usings} class Game { static void Main() { ${main} } }`);
    game.exportRoutes(PLAIN_LEVELS['one point']);
    game.compile('Game.exe', 'Game.cs', 'Own.cs', 'Marchline.cs');
    expect(own).toEqual(expect.arrayContaining(['Wave', 'Route', 'Group', 'Element', 'Leg', 'Pace', 'Marker']));
    expect(linesOf(game, 'Game.exe')[0]).toBe(String(own.length));
  }

  test("in the global namespace, even with the names of System's types", ({ game }) => {
    const system = ['Math', 'File', 'Stream', 'Array', 'XmlNode', 'CultureInfo', 'FormatException'];
    expectToCompile(game, [...names, ...system], (types) => types);
  });

  test('in a namespace that it imports', ({ game }) => {
    expectToCompile(game, names, (types) => `namespace Towers { ${types} }`, 'using Towers;');
  });
});

test('the program in the docs compiles, and its tower kills the enemy', ({ game }) => {
  const [, program] = /```csharp\n(.*?)```/s.exec(readFileSync(inProject('docs/csharp.md'), 'utf8'))!;
  game.exportRoutes(readJson(inProject('public/examples/winding-road.json')));
  game.compile('Game.exe', game.save('Game.cs', program), 'Marchline.cs');
  expect(linesOf(game, 'Game.exe', 'routes.xml')).toEqual(['Lives: 20, gold: 10']);
});
