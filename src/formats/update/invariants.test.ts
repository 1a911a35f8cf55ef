import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reversePaths } from '../../level/edits/reverse.ts';
import { patchTileType } from '../../level/edits/tiles.ts';
import type { Level } from '../../level/schema.ts';
import { traceRoad } from '../../level/trace/index.ts';
import { defaultChoices } from '../import/choices.ts';
import { levelFrom } from '../import/levelFrom.ts';
import { surveyFile } from '../import/surveyFile.ts';
import { integrityFaults } from '../integrity.ts';
import { example, readClean } from '../testing/levels.ts';
import { writeLevel } from '../write/writeLevel.ts';
import { tmx, updated, withTowers, withWaypoint, type Sketch } from './testing/maps.ts';

const RUNS = { seed: 15, numRuns: 150 };

const cell = fc.tuple(fc.nat(7), fc.nat(5)).map(String);
const line = fc.uniqueArray(cell, { minLength: 3, maxLength: 6 }).map((cells) => cells.join(' '));
const rowsOf = (width: number) =>
  fc.array(
    fc.string({ unit: fc.constantFrom('1', '1', '2', '2', '3', '4', '0'), minLength: width, maxLength: width }),
    {
      minLength: 6,
      maxLength: 6,
    },
  );
const sketch: fc.Arbitrary<Sketch> = fc.record({
  rows: fc.option(fc.oneof(rowsOf(8), rowsOf(9)), { nil: undefined }),
  paths: fc.dictionary(fc.constantFrom('North', 'South', 'Lane 1', 'Lane 2', 'Ring*'), line, { maxKeys: 3 }),
  slots: fc
    .uniqueArray(fc.tuple(fc.constantFrom('', '', 'a', 'b'), cell), { maxLength: 4, selector: ([, at]) => at })
    .map((slots) => slots.map((slot) => slot.join('@'))),
});
const design = fc.record({
  keepGround: fc.boolean(),
  closes: fc.boolean(),
  reverses: fc.boolean(),
  renames: fc.boolean(),
});
type Design = typeof design extends fc.Arbitrary<infer Value> ? Value : never;

/** Imports a map, and does to the level what designers do. */
function designed(map: Sketch, { keepGround, closes, reverses, renames }: Design): Level {
  const survey = surveyFile(tmx(map)).survey!;
  const defaults = defaultChoices(survey);
  const paths = defaults.paths.map((path) => ({ ...path, closed: closes }));
  let level = levelFrom(survey, { ...defaults, paths, keepGround, markers: true }).level!;
  if (!keepGround) level = { ...level, background: { image: 'data:image/png;base64,', x: 0, y: 0, opacity: 1 } };
  if (paths.length === 0) level = traceRoad(level).level;
  if (reverses && paths.length > 0) level = reversePaths(level, ['path1']).level;
  if (renames)
    level = {
      ...level,
      paths: level.paths.map((path, i) => ({ ...path, name: `Mine ${i}`, smooth: true, cornerRadius: 1 })),
    };
  if (renames && level.tiles) level = patchTileType(level, level.tiles.types[0]!.symbol, { name: 'Mine' });
  return withTowers(withWaypoint(level, 'p2', { wait: 1, out: { x: 1, y: 2 } }), [1, 1], [2, 2]);
}

test('an unchanged map changes nothing', () => {
  fc.assert(
    fc.property(sketch, design, (map, choices) => {
      const level = designed(map, choices);
      const update = updated(level, map);
      expect([...update.changes, ...update.losses]).toEqual([]);
      expect(update.level).toBe(level);
    }),
    RUNS,
  );
});

test('updating twice equals once, gives a sound level, and keeps the waves', () => {
  fc.assert(
    fc.property(
      sketch,
      design,
      sketch,
      fc.subarray(['rows', 'paths', 'slots'] as const),
      (map, choices, other, parts) => {
        const level = designed(map, choices);
        const edited = { ...map, ...Object.fromEntries(parts.map((part) => [part, other[part]])) };
        const once = updated(level, edited);
        expect([...integrityFaults(once.level)]).toEqual([]);
        const ids = new Set(once.level.paths.map(({ id }) => id));
        const waves = level.waves.map((wave) => ({
          ...wave,
          groups: wave.groups.map((group) => (ids.has(group.path) ? group : { ...group, path: '' })),
        }));
        expect(once.level.waves).toEqual(waves);
        expect(once.changes.length > 0).toBe(once.level !== level);
        const twice = updated(once.level, edited);
        expect(twice.changes).toEqual([]);
        expect(twice.level).toBe(once.level);
      },
    ),
    RUNS,
  );
});

test("one edited point gives the map's line, and leaves every other waypoint as it was", () => {
  const edit = fc.record({ at: fc.nat(), removes: fc.nat(1), adds: fc.subarray(['9,2']) });
  fc.assert(
    fc.property(line, design, edit, (cells, choices, { at, removes, adds }) => {
      const level = designed({ paths: { North: cells } }, choices);
      const before = cells.split(' ');
      const after = before.toSpliced(at % before.length, removes, ...adds);
      const { waypoints } = updated(level, { paths: { North: after.join(' ') } }).level.paths[0]!;
      const idsAt = (list: typeof waypoints) => new Map(list.map(({ id, x, y }) => [`${x},${y}`, id]));
      const [old, now] = [idsAt(level.paths[0]!.waypoints), idsAt(waypoints)];
      for (const place of after) expect(now.get(place)).toEqual(old.get(place) ?? expect.any(String));
    }),
    RUNS,
  );
});

test.each(['lantern-pass.json', 'patrol.json', 'two-ways-round.json', 'winding-road.json'])(
  '%s is unchanged by its own export',
  (name) => {
    const level = readClean(example(name));
    for (const format of ['tmx', 'tmj']) expect(updated(level, writeLevel(level, format).text).level).toBe(level);
  },
);
