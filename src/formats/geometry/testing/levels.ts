import fc from 'fast-check';
import { legPoints } from '../../../core/internal.ts';
import { anyLevel } from '../../../core/testing/levels.ts';
import type { Point } from '../../../level/geometry.ts';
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
  // A waypoint that leads straight to itself is a design error, and no loop that an import would make.
  .filter((level) => flatRoutes(level).length > 0 && networkOf(level).legs.every(({ from, to }) => from !== to));

/** For each route, the line that enemies walk, in cells. */
export function walkedLines(level: Level): Point[][] {
  return flatRoutes(level).map(({ legs }) =>
    legs.flatMap((leg, index) => legPoints(leg).slice(index === 0 ? 0 : 1)).map(({ x, y }) => ({ x, y })),
  );
}
