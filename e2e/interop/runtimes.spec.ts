import { expect } from '@playwright/test';
import fc from 'fast-check';
import { anyLevel } from '../../src/core/testing/levels.ts';
import { readLevel, writeLevel } from '../../src/formats/index.ts';
import { expectCore, expectSame, expectTrace, playInCore } from './support/conformance.ts';
import { RUNTIME_FOLDER, test } from './support/GameFolder.ts';
import { BRANCHING_LEVELS, CURVED_LEVELS, PLAIN_LEVELS } from './support/movementLevels.ts';
import { EXAMPLES, readJson } from './support/programs.ts';
import { LUAS, play, RUNTIMES, type Command, type Line } from './support/runtimes.ts';

const LEVELS = { ...PLAIN_LEVELS, ...BRANCHING_LEVELS, ...CURVED_LEVELS };
const MOVEMENTS = ['exact', 'snap'];
const PIXELS_UP = { units: 'pixels', origin: 'centre', yAxis: 'up' };
const TEXT = 'Tür "zu" \\ 道 🏰\t<&>\n';

/** Uneven frames, each shown, before which a game does whatever `act` gives. */
function frames(count: number, act = (_frame: number): Command[] => []): Command[] {
  const lengths = [1 / 60, 0.093, 1 / 30, 0.25, 0.0071, 0, 0.41];
  return Array.from({ length: count }, (_, i): Command[] => [
    ...act(i),
    ['update', lengths[i % lengths.length]],
    ['show'],
  ]).flat();
}

const startOf = (wave: number, lines: Line[]) => lines.find((line) => line[0] === 'march' && line[2] === wave)![1];

test.describe('every runtime matches the trace', () => {
  for (const { name, file } of EXAMPLES) {
    test(`of ${name}`, ({ game }) => expectTrace(game, readJson(file)));
  }

  for (const movement of MOVEMENTS) {
    for (const [name, level] of Object.entries(LEVELS)) {
      test(`of ${name}, ${movement}`, ({ game }) => expectTrace(game, { ...level, movement }));
    }
  }

  for (const [units, origin] of [
    ['cells', 'centre'],
    ['pixels', 'centre'],
    ['pixels', 'top-left'],
  ]) {
    for (const yAxis of ['down', 'up']) {
      test(`in ${units}, ${origin}, y ${yAxis}`, ({ game }) => {
        for (const movement of MOVEMENTS) {
          expectTrace(game, { ...LEVELS['curves and lanes'], movement, routesExport: { units, origin, yAxis } });
        }
      });
    }
  }

  test('on the largest map, where 32 bits are barely enough', ({ game }) => {
    const waypoints = [1.3, 1022.1, 900.7].map((x, i) => ({ x, y: 1020 - 509.9 * i }));
    const enemies = ['slow', 'fast'].map((id, i) => ({ id, speed: 31.7 + i }));
    const grid = { width: 1024, height: 1024, tileSize: 48 };
    const paths = [{ id: 'road', waypoints }];
    expectTrace(game, { ...LEVELS['curves and lanes'], grid, paths, enemies, routesExport: PIXELS_UP });
  });
});

for (const movement of MOVEMENTS) {
  test.describe(`every runtime does as marchline/core, ${movement},`, () => {
    for (const name of ['lanes through waits and teleports', 'curves and lanes', 'lanes on a curved loop'] as const) {
      test(`when a game slows, stuns and hurries enemies on ${name}`, ({ game }) => {
        const factors = [0.5, 0, 2.3, 1, -1];
        const commands = frames(350, (i) => (i % 3 ? [] : [['speed', i % 4, factors[i % factors.length]]]));
        expectCore(game, { ...LEVELS[name], movement, routesExport: PIXELS_UP }, [{ commands }]);
      });
    }

    test('when kills clear a wave early', ({ game }) => {
      const level = { ...LEVELS['waits and teleports'], movement };
      const kills = frames(400, (i) => [['kill', i % 8]]);
      const fought = expectCore(game, level, [{ commands: kills }]);
      const unfought = expectCore(game, level, [{ commands: frames(400) }]);
      expect(startOf(4, fought)).toBeLessThan(Number(startOf(4, unfought)) - 2);
      expect(fought.at(-1)).toEqual(['march', expect.any(Number), 4, true]);
    });

    test('when a game starts at each wave', ({ game }) => {
      const level = { ...LEVELS['curves and lanes'], movement };
      const playings = level.waves.map((_, wave) => ({ wave, commands: frames(150) }));
      expect(startOf(0, expectCore(game, level, playings))).toBe(1 / 60);
    });

    test('when one update takes many laps of a loop', ({ game }) => {
      const commands = [7, 1000.3, 0.02, 50_000.1].flatMap((seconds): Command[] => [['update', seconds], ['show']]);
      expectCore(game, { ...LEVELS['lanes on a curved loop'], movement }, [{ commands }]);
    });

    test('after ten minutes of frames that fall on ticks', ({ game }) => {
      const groups = [{ enemy: 'slow', path: 'road', endless: true, interval: 50 }];
      const level = { ...LEVELS['waits and teleports'], movement, waves: [{ groups }] };
      const commands = Array.from({ length: 18_090 }, (): Command => ['update', 1 / 30]);
      const lines = expectCore(game, level, [{ commands: [...commands, ['show']] }]);
      expect(lines.filter(([kind]) => kind === 'enemy')).toHaveLength(1);
    });
  });
}

test('every runtime does as marchline/core on random levels, slowed and fought', ({ game }) => {
  const space = { grid: LEVELS.forks.grid, routesExport: PIXELS_UP };
  const commands = frames(60, (i) =>
    i % 5
      ? []
      : [
          ['speed', i % 3, (i % 4) / 2],
          ['kill', i % 7],
        ],
  );
  const levels = fc
    .sample(anyLevel, { seed: 16, numRuns: 100 })
    .map((data) => readLevel(JSON.stringify({ format: 'marchline', version: 2, ...data, ...space })).level!)
    .filter((level) => writeLevel(level, 'routes-json').text !== '');
  levels.forEach((level, i) => {
    for (const ending of ['json', 'xml']) game.save(`${i}.${ending}`, writeLevel(level, `routes-${ending}`).text);
  });
  const expected = levels.flatMap((level) => playInCore(level, { commands }));
  expect(expected.filter(([kind]) => kind === 'enemy').length).toBeGreaterThan(1000);
  for (const runtime of RUNTIMES) {
    const playings = levels.map((_, i) => ({ file: `${i}.${runtime.ending}`, commands }));
    expectSame(runtime.name, space, play(game, runtime, playings), expected);
  }
});

test("every runtime gives an enemy's figures and properties, and the markers", ({ game }) => {
  const properties = { cry: TEXT, armour: 1, boss: false };
  const groups = [{ enemy: 'orc', path: 'road', healthFactor: 1.5, properties: { armour: -2.5, [TEXT.trim()]: true } }];
  const level = {
    ...LEVELS.forks,
    version: 2,
    routesExport: PIXELS_UP,
    enemies: [{ id: 'orc', speed: 2, health: 30, bounty: 7, livesCost: 3, properties }],
    waves: [{ groups }],
    markers: [
      { id: 'a', kind: 'slot', x: 2, y: 1 },
      { id: 'b', kind: 'base', name: 'The keep', x: 3, y: 0.5, width: 1, height: 2, properties },
      { id: 'c', x: 0, y: 0 },
    ],
  };
  const [spawned] = expectCore(game, level, [{ commands: frames(1) }]);
  expect(spawned.slice(3)).toEqual(['orc', 45, 2, 7, 3, { ...properties, ...groups[0].properties }]);
  for (const runtime of RUNTIMES) {
    expectSame(runtime.name, level, play(game, runtime, [{ commands: [['markers']] }]), [
      ['marker', 'a', 'slot', '', 2, 1, 0, 0, {}],
      ['marker', 'b', 'base', 'The keep', 3, 0.5, 1, 2, properties],
      ['marker', 'c', '', '', 0, 0, 0, 0, {}],
    ]);
  }
});

test('every runtime plays a file that was saved again with a BOM, CRLF and 0.0 for 0', ({ game }) => {
  game.exportRoutes(LEVELS.forks);
  for (const runtime of RUNTIMES) {
    const file = `saved.${runtime.ending}`;
    const text = game.read(`routes.${runtime.ending}`).replaceAll(/(?<=[ []\d+)(?=[,\]])/g, '.0');
    game.save(file, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    const commands = frames(20);
    expect(play(game, runtime, [{ file, commands }]), runtime.name).toEqual(play(game, runtime, [{ commands }]));
  }
});

test('every runtime says why it cannot play a file', ({ game }) => {
  game.exportRoutes(LEVELS.forks);
  for (const runtime of RUNTIMES) {
    const { ending } = runtime;
    const routes = game.read(`routes.${ending}`);
    const advice = `export Routes as ${ending.toUpperCase()}`;
    const unreadable = new RegExp(`cannot be read as ${ending.toUpperCase()}.*${advice}`);
    game.save(
      'newer',
      routes.replace(/version(="|": )1(?!\.)/, (found) => found.replace('1', '2')),
    );
    game.save('cut', routes.slice(0, 500));
    game.save('empty', '');
    game.save('other', ending === 'json' ? '[1, 2]' : '<map/>');
    const cases: [string, number | undefined, RegExp][] = [
      ['newer', undefined, /from a newer Marchline/],
      ['cut', undefined, unreadable],
      ['empty', undefined, unreadable],
      ['other', undefined, new RegExp(`This is not a \\w+ file.*${advice}`)],
      [ending === 'json' ? 'routes.xml' : 'routes.json', undefined, unreadable],
      ['level.json', undefined, ending === 'json' ? new RegExp(`is a level file.*${advice}`) : unreadable],
      [`routes.${ending}`, 5, /no wave at index 5. The first wave is 0/],
      [`routes.${ending}`, -1, /no wave at index -1/],
    ];
    const playings = cases.map(([file, wave]) => ({ file, wave, commands: [] }));
    const refusals = cases.map(([, , message]) => ['refused', expect.stringMatching(message)]);
    expect(play(game, runtime, playings), runtime.name).toEqual(refusals);
  }
});

// Godot 4 is not among Debian's packages, so this stands in for its compiler.
test('the GDScript uses no name or syntax that only Godot 3 has', ({ game }) => {
  const ONLY_GODOT_3 = [
    /\b(File|Directory|JSON|Reference|Pool\w+Array|TYPE_REAL)\b/,
    /\b(setget|onready|export|tool|yield|parse_json|to_json|str2var|stepify|range_lerp|funcref|deg2rad|rad2deg)\b/,
    /\.(empty|remove|invert|slice|connect|instance|tangent|clamped|linear_interpolate|sort_custom|find_last)\(/,
    /:=/,
  ];
  game.copy(`${RUNTIME_FOLDER}/samples/godot.gd`);
  for (const name of ['marchline.gd', 'godot.gd']) {
    const code = game.read(name).replaceAll(/"[^"\n]*"|#.*/g, '');
    for (const pattern of ONLY_GODOT_3) expect(code, name).not.toMatch(pattern);
  }
});

test('Lua reads every escape and number of JSON, and runs none of it as code', ({ game }) => {
  game.save(
    'parse.lua',
    String.raw`
    local parse = require("marchline").parse
    local read = parse([==[ {"a\/": "\u0041\u00e9\u9053\ud83c\udff0\"\\\t.", "b": [-1.5e2, 2E-1, false, [], {}], "c": null} ]==])
    print(read["a/"], read.b[1] == -150, read.b[2], read.b[3], #read.b, read.c)
    for _, text in ipairs({ '{"a": os.exit(1)}', '{"a": 1,\n}', '{"a": "\\x"}', '{} {}', '["open', ("["):rep(100000) }) do
      print(select(2, pcall(parse, text)):match("cannot be read as JSON, at (line %d+)"))
    end`,
  );
  for (const lua of LUAS) {
    expect(game.run(lua, 'parse.lua').trim().split('\n'), lua).toEqual([
      'Aé道🏰"\\\t.\ttrue\t0.2\tfalse\t5\tnil',
      ...[1, 2, 1, 1, 1, 1].map((line) => `line ${line}`),
    ]);
  }
});
