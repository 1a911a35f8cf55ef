import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { tileAt, tileIndexes } from '../../level/tiles.ts';
import { flatRoutes } from '../geometry/routes.ts';
import { anyNamedLevel, EVERY_NAME, HOSTILE_NAMES, levelOf, walkedLines } from '../geometry/testing/levels.ts';
import { importLevel, writeLevel } from '../index.ts';

const bend = [
  { x: 2, y: 0 },
  { x: 2, y: 1.5, wait: 2 },
  { x: -1, y: 1.5 },
];
const small = levelOf({
  name: 'Old mill',
  grid: { width: 3, height: 3 },
  tiles: {
    types: [
      { symbol: '.', name: 'Grass', color: '#6aa35a', walkable: false },
      { symbol: '#', name: 'Road', buildable: false },
    ],
    rows: ['..#', '..#', '## '],
  },
  paths: [{ name: 'Lane', waypoints: bend }],
});
const textsOf = (level: Level, format: string) => writeLevel(level, format).messages.map(({ text }) => text);

it('writes C# in the style of XNA', () => {
  expect(writeLevel(small, 'csharp').text).toMatchInlineSnapshot(`
    "// The level "Old mill".
    // Marchline: 3 by 3 cells of 32 pixels. Points are in pixels, at a tile's top-left, with y down.
    using System.Collections.Generic;
    using Microsoft.Xna.Framework;

    public class LevelOldMill
    {
        // The route "Lane".
        public Queue<Vector2> waypoints = new Queue<Vector2>();

        public LevelOldMill()
        {
            waypoints.Enqueue(new Vector2(2, 0) * 32);
            waypoints.Enqueue(new Vector2(2, 1.5f) * 32); // waits 2 s
            waypoints.Enqueue(new Vector2(-1, 1.5f) * 32);
        }

        // The map, from its top row.
        // -1 is a cell with no tile.
        // 0 is "Grass", buildable, drawn in #6aa35a.
        // 1 is "Road", walkable.
        public int[,] map = new int[,]
        {
            {0,0,1},
            {0,0,1},
            {1,1,-1},
        };
    }
    "
  `);
});

it('writes JavaScript that gives the points and the map', () => {
  const pixels: Level = { ...small, routesExport: { units: 'pixels', origin: 'centre', yAxis: 'up' } };
  const run = (level: Level) =>
    runInNewContext(`${writeLevel(level, 'javascript').text}; JSON.stringify([waypoints, map])`);
  expect(run(small)).toBe('[[{"x":2,"y":0},{"x":2,"y":1.5},{"x":-1,"y":1.5}],[[0,0,1],[0,0,1],[1,1,-1]]]');
  expect(run(pixels)).toBe('[[{"x":80,"y":80},{"x":80,"y":32},{"x":-16,"y":32}],[[1,1,-1],[0,0,1],[0,0,1]]]');
});

it('maps the cells that routes cross, in a level with no tiles', () => {
  const level = levelOf({
    grid: { width: 3, height: 2 },
    paths: [{ waypoints: [bend[0], { x: 2, y: 1 }, { x: 1, y: 1 }] }],
  });
  expect(runInNewContext(`${writeLevel(level, 'javascript').text}; map.join(' ')`)).toBe('0,0,1 0,1,1');
});

it('maps no cell for the part of a route that is off the map', () => {
  const level = levelOf({ grid: { width: 3, height: 3 }, paths: [{ waypoints: [-1, 3].map((x) => ({ x, y: 1 })) }] });
  expect(runInNewContext(`${writeLevel(level, 'javascript').text}; map.join(' ')`)).toBe('0,0,0 1,1,1 0,0,0');
});

it.each([
  ['game/ford.cs', 'LevelFord'],
  ['level-1-12.cs', 'Level1_12'],
  ['Level.cs', 'LevelOldMill'],
  ['-', 'LevelOldMill'],
])('names the class in %s %s', (fileName, name) => {
  expect(writeLevel(small, 'csharp', fileName).text).toContain(`public class ${name}\n`);
});

it('says what it leaves out', () => {
  const paths = [{ waypoints: [{ x: 0, y: 0, teleport: true }, ...bend] }, { waypoints: [{ x: 5, y: 5 }] }];
  expect(textsOf(levelOf({ paths, waves: [{}], markers: [{ x: 1, y: 1 }] }), 'csharp')).toEqual([
    'Left out: waves, markers, waits.',
    'A teleport becomes an ordinary leg, with a comment.',
    'Left out 1 waypoint that no route walks to or from.',
  ]);
  expect(textsOf(levelOf({ paths: [{ waypoints: [bend[0], bend[2]] }] }), 'csharp')).toEqual([]);
});

it('refuses a tile size that no float holds', () => {
  const written = writeLevel({ ...small, grid: { ...small.grid, tileSize: 1e300 } }, 'csharp');
  expect(written).toEqual({ text: '', messages: [{ severity: 'error', text: expect.stringContaining('1e+300') }] });
});

it('keeps every name inside its comment', () => {
  const { text } = writeLevel(EVERY_NAME, 'javascript');
  const variables = [...text.matchAll(/^const (waypoints\S*) =/gm)].map(([, variable]) => variable);
  expect(runInNewContext(`${text}; [${variables.join()}].flat().length`)).toBe(3 * EVERY_NAME.paths.length);
  expect(text).not.toMatch(/<|\*\/|[\r\u0085\u2028\u2029]/);
});

// Curves on many forks come to thousands of lines, which take long to read and show nothing more.
const anyShortLevel = anyNamedLevel.filter((level) => walkedLines(level).flat().length <= 100);

describe.each(['csharp', 'javascript'])('%s, pasted back', (format) => {
  it('gives the same routes under the same names', () => {
    fc.assert(
      fc.property(anyShortLevel, (level) => {
        const { level: imported, messages } = importLevel(writeLevel(level, format).text);
        const back = imported!;
        expect(messages).toEqual([]);
        expect(tileIndexes(back)).toEqual(tileIndexes(level));
        const [lines, linesBack] = [walkedLines(level), walkedLines(back)];
        expect(linesBack.map(({ length }) => length)).toEqual(lines.map(({ length }) => length));
        const points = linesBack.flat();
        expect(Math.max(...lines.flat().map((point, i) => distance(point, points[i])))).toBeLessThan(1e-6);
        expect(flatRoutes(back).map(({ loopLeg }) => loopLeg < 0)).toEqual(
          flatRoutes(level).map(({ loopLeg }) => loopLeg < 0),
        );
        expect(back.grid).toEqual(level.grid);
        if (level.name) expect(back.name).toBe(level.name);
      }),
      { seed: 16, numRuns: 20 },
    );
  });

  it.each([1, 2, 3, 50])('keeps each tile type and its index, on a map %i wide', (width) => {
    const types = Array.from({ length: 40 }, (_, i) => ({
      symbol: String.fromCodePoint(0x3b1 + i),
      name: HOSTILE_NAMES[i] || `Tile ${i}`,
      ...(i % 5 > 0 && { color: i % 2 ? '#A1b2c3' : 'teal' }),
      walkable: i % 2 === 0,
      buildable: i % 3 === 0,
    }));
    const symbols = types.map(({ symbol }) => symbol).join('');
    const tiles = { types, rows: [symbols.slice(2), symbols, ' '].map((row) => row.padEnd(width).slice(0, width)) };
    for (const paths of [[], [{ waypoints: bend }]]) {
      const level = levelOf({ grid: { width, height: 3 }, tiles, paths });
      const back = importLevel(writeLevel(level, format).text).level!;
      expect(back.tiles!.types).toEqual(types.map((type) => ({ ...type, symbol: expect.any(String) })));
      expect([back.paths.length, tileIndexes(back)]).toEqual([paths.length, tileIndexes(level)]);
    }
  });

  it('reads a map that no longer fits its comments as any other grid', () => {
    const level = levelOf({ grid: { width: 6, height: 3 }, paths: [{ waypoints: [0, 5].map((x) => ({ x, y: 1 })) }] });
    const { text } = writeLevel(level, format);
    expect(importLevel(text).level!.tiles).toBeUndefined();
    expect(importLevel(text.replace('0,0,0,0', '0,2,0,0')).level!.tiles!.types).toHaveLength(3);
    const traced = importLevel(text.replace(/.*(route "|Vector2|waypoints|x: ).*\n(\];)?/g, '')).level!;
    expect(traced.paths[0].waypoints).toMatchObject(level.paths[0].waypoints.map(({ x, y }) => ({ x, y })));
  });

  it('says that it leaves out a map of crossed cells that an edit has parted from the routes', () => {
    const level = levelOf({ grid: { width: 6, height: 3 }, paths: [{ waypoints: [0, 5].map((x) => ({ x, y: 1 })) }] });
    const { text } = writeLevel(level, format);
    const said = (code: string) => importLevel(code).messages.map((message) => message.text);
    const warning = 'Took the routes and left out the map, which differs from them in';
    expect(said(text.replace('0,0,0,0', '0,1,1,0'))).toEqual([`${warning} 2 cells.`]);
    expect(said(text.replace('1,1,1,1', '1,0,1,1'))).toEqual([`${warning} 1 cell.`]);
    expect(said(`${text}\nvar trees = [[0, 0], [5, 2]];`).join()).not.toContain(warning);
  });

  it('has its tiles the right way up', () => {
    const tiles = { types: [{ symbol: '.', walkable: false }, { symbol: '#' }], rows: ['####', '....', '....'] };
    const paths = [
      {
        name: 'Top "lane"',
        waypoints: [
          { x: 0, y: 0 },
          { x: 3, y: 0 },
        ],
      },
    ];
    const level = levelOf({ grid: { width: 4, height: 3 }, tiles, paths, routesExport: { yAxis: 'up' } });
    const back = importLevel(writeLevel(level, format).text).level!;
    expect([0, 2].map((y) => tileAt(back, { x: 0, y })!.walkable)).toEqual([true, false]);
    expect(back.paths.map(({ name }) => name)).toEqual(['Top "lane"']);
  });

  it('follows an edit, through indentation, CRLF, odd spaces and curly quotes', () => {
    const edited = writeLevel(small, format)
      .text.replace(/(\(|x: )-1,/, '$10,')
      .replace(/^/gm, '\t')
      .replace(/\n/g, ' \r\n')
      .replace(/ /g, '\u00A0')
      .replace(/"(.*)"/g, '“$1”');
    const { name, waypoints } = importLevel(edited).level!.paths[0];
    expect([name, ...waypoints.map(({ x }) => x)]).toEqual(['Lane', 2, 2, 0]);
  });
});
