import fc from 'fast-check';
import { between, legPoints } from '../../../core/internal.ts';
import { anyLevel } from '../../../core/testing/levels.ts';
import { distance, nearestOnSegment, type Point } from '../../../level/geometry.ts';
import { networkOf } from '../../../level/network.ts';
import type { Level } from '../../../level/schema.ts';
import { readLevel } from '../../index.ts';
import { arbitraryText } from '../../testing/arbitraryLevel.ts';
import { flatRoutes } from '../routes.ts';

/** Each would end a comment, a string or an element, be run, or be read as something else, if it were written raw. */
export const HOSTILE_NAMES = [
  '"); throw new Error("ran"); //',
  "'; throw 1; '",
  '*/ throw 1; /*',
  '</script><script>throw 1</script><!--',
  'ends in \\',
  '\\u000a throw 1;',
  'a\nthrow 1;',
  'a\rthrow 1;',
  'a\u2028throw 1;',
  'a\u2029throw 1;',
  'a\u0085throw 1;',
  '`${globalThis.ran = 1}`',
  'new Vector2(7, 7), new Vector2(8, 8)',
  '[{ x: 7, y: 7 }, { x: 8, y: 8 }]',
  '{"format": "marchline"}',
  '"]\n[node name="Extra" type="Node" parent="."]',
  '<svg><path d="M0 0L9 9"/></svg>',
  '// Marchline: 1 by 1 cells of 1 pixels. Points are in cells, with y up.',
  '../a/b:c@d%e',
  'class',
  'map',
  'Markers',
  'Level',
  '2 Ways',
  '道 é 🏰 ß',
  '',
];

const MOST_ROUTES = 5;
const name = fc.oneof(fc.constantFrom(...HOSTILE_NAMES), fc.constantFrom('Road', 'road'), arbitraryText);
const handle = fc.record({ x: fc.constantFrom(0, -1.5, 0.3, 2), y: fc.constantFrom(0, 1, -0.7) });
const handles = fc.oneof(fc.constant({}), fc.constant({}), fc.record({ in: handle, out: handle }));
const list = <T>(member: fc.Arbitrary<T>, length: number) => fc.array(member, { minLength: length, maxLength: length });

export function levelOf(fields: object): Level {
  const grid = { width: 12, height: 9 };
  const { level, messages } = readLevel(JSON.stringify({ format: 'marchline', version: 2, grid, ...fields }));
  if (!level) throw new Error(messages.map(({ text }) => text).join('\n'));
  return level;
}

/** Forks, loops and every kind of curve, under any names, on any grid, with any coordinate options. */
export const anyNamedLevel: fc.Arbitrary<Level> = fc
  .record({
    base: anyLevel,
    names: list(name, 8),
    radii: list(fc.constantFrom(0, 0, 0.5, 3), 3),
    bends: list(handles, 6),
    grid: fc.record({
      width: fc.integer({ min: 1, max: 12 }),
      height: fc.integer({ min: 1, max: 9 }),
      tileSize: fc.constantFrom(32, 32, 1, 3, 7.5, 0.25, 100),
    }),
    rows: fc.option(list(fc.string({ unit: fc.constantFrom('.', '.', '#', '~', ' '), maxLength: 12 }), 9)),
    routesExport: fc.option(
      fc.record({
        units: fc.constantFrom('cells', 'pixels'),
        origin: fc.constantFrom('centre', 'top-left'),
        yAxis: fc.constantFrom('down', 'up'),
      }),
      { nil: undefined },
    ),
  })
  .map(({ base, names, radii, bends, rows, ...fields }) =>
    levelOf({
      ...fields,
      name: names[3],
      paths: base.paths!.map((path, i) => ({
        ...path,
        name: names[i],
        cornerRadius: radii[i],
        waypoints: path.waypoints!.map((waypoint, k) => ({ ...waypoint, ...bends[k] })),
      })),
      ...(rows && { tiles: { rows, types: ['.', '#', '~'].map((symbol, i) => ({ symbol, name: names[4 + i] })) } }),
      markers: [
        { kind: names[6], name: names[7], x: 1.5, y: 2, properties: { [names[0]]: names[1] } },
        { kind: 'zone', name: names[7], x: 4, y: 3, width: 2, height: 3 },
      ],
    }),
  )
  .filter((level) => flatRoutes(level).length > 0 && flatRoutes(level).length <= MOST_ROUTES)
  // A waypoint that leads straight to itself is a design error, and no loop that an import would make.
  .filter((level) => networkOf(level).legs.every(({ from, to }) => from !== to));

/** For each route, the line that enemies walk, in cells. */
export function walkedLines(level: Level): Point[][] {
  return flatRoutes(level).map(({ legs }) =>
    legs.flatMap((leg, index) => legPoints(leg).slice(index === 0 ? 0 : 1)).map(({ x, y }) => ({ x, y })),
  );
}

/** The points at these parts of the way along a line. */
export function pointsAlong(line: Point[], parts: number[]): Point[] {
  const length = lengthOf(line);
  return parts.map((part) => {
    let left = part * length;
    for (let i = 1; i < line.length; i++) {
      const step = distance(line[i - 1], line[i]);
      if (step > left) return between(line[i - 1], line[i], left / step);
      left -= step;
    }
    return line.at(-1)!;
  });
}

export function lengthOf(line: Point[]): number {
  return line.slice(1).reduce((sum, point, i) => sum + distance(line[i], point), 0);
}

/** The farthest that any of these points is from a line. */
export function straying(points: Point[], line: Point[]): number {
  const from = (point: Point) =>
    line
      .slice(1)
      .reduce((least, to, i) => Math.min(least, distance(point, nearestOnSegment(point, line[i], to))), Infinity);
  return points.reduce((most, point) => Math.max(most, from(point)), 0);
}

const at = (x: number, y: number, more = {}) => ({ x, y, ...more });

/** One of each kind of leg and of route. */
export const EVERY_SHAPE: Level = levelOf({
  name: 'Every shape',
  grid: { width: 24, height: 18, tileSize: 48 },
  properties: { music: 'march', stars: 3 },
  paths: [
    {
      name: 'Rounded',
      cornerRadius: 1.5,
      properties: { night: true },
      waypoints: [at(-1, 1), at(8, 1), at(8, 5, { id: 'fork', links: [{ to: 'side' }] }), at(13, 5), at(13, 1.25)],
    },
    { name: 'Side', waypoints: [at(6, 6, { id: 'side', wait: 2, properties: { gate: 'a' } }), at(2, 6)] },
    {
      name: 'Handles',
      waypoints: [at(1, 9, { out: at(4, -3) }), at(7, 10, { in: at(-2, 2), out: at(2, -2) }), at(13, 8)],
    },
    { name: 'Smooth', smooth: true, waypoints: [at(0, 12), at(3, 12), at(3, 16), at(22, 16), at(22, 0)] },
    {
      name: 'Loop',
      cornerRadius: 1,
      waypoints: [at(15, 2, { id: 'loop' }), at(20, 2), at(20, 6), at(15, 6, { links: [{ to: 'loop' }] })],
    },
    {
      name: 'Jump and lasso',
      waypoints: [
        at(6, 13),
        at(8, 13, { teleport: true }),
        at(13, 13, { speedFactor: 2 }),
        at(16, 13, { id: 'knot' }),
        at(16, 9),
        at(19, 11, { links: [{ to: 'knot' }] }),
      ],
    },
  ],
  enemies: [{ id: 'e', speed: 1 }],
  waves: [{ groups: [{ enemy: 'e', path: 'path5' }] }],
  markers: [
    { id: 's1', kind: 'slot', x: 4, y: 3 },
    { id: 's2', kind: 'slot', x: 5, y: 3 },
    { id: 'keep', kind: 'base', name: 'The keep', x: 10.5, y: 2, width: 2, height: 3, properties: { health: 1e20 } },
  ],
});

/** A path and a marker under each hostile name. */
export const EVERY_NAME: Level = levelOf({
  name: HOSTILE_NAMES.join(),
  paths: HOSTILE_NAMES.map((text, i) => ({ name: text, waypoints: [at(0, i / 4), at(2.5, i / 4), at(-1, 8)] })),
  tiles: {
    types: HOSTILE_NAMES.map((text, i) => ({ symbol: String.fromCharCode(65 + i), name: text })),
    rows: ['ABCDEFGHIJKL'],
  },
  markers: HOSTILE_NAMES.map((text) => ({ kind: text, name: text, x: 5, y: 5, properties: { [text]: text } })),
});
