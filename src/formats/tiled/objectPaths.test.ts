import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { surveyFile } from '../import/surveyFile.ts';
import { updateFromMap } from '../update/updateFromMap.ts';
import { imported, ref, refs, SYNTAXES, type Drawn } from './testing/objects.ts';

/** The nth object is at n,0, so a place tells an id. */
const row = (...all: Drawn['has'][]): Drawn[] => all.map((has, i) => ({ at: [i + 1, 0], has }));
const named = (objects: Drawn[], names: string): Drawn[] =>
  objects.map((each, i) => ({ ...each, name: names.split(' ')[i] }));
const ids = (paths: string[] = []) => paths.map((path) => path.replaceAll(',0', ''));
const next = (id: number) => ({ next: ref(id) });

describe.each(Object.entries(SYNTAXES))('%s', (_, write) => {
  const read = (objects: Drawn[], name = 'Waypoints') => imported(write([{ name, objects }]));

  test.each<[string, Drawn[], string[]]>([
    ['a chain', row(next(3), next(0), next(2)), ['1 3 2']],
    ['references back', row({ prev: ref(3) }, {}, { prev: ref(2) }), ['2 3 1']],
    ['references both ways', row({ ...next(3), previous: ref(2) }, next(1), { previous: ref(1) }), ['2 1 3']],
    ['a loop', row(next(3), next(1), next(2)), ['1 3 2>1']],
    ['a way into a loop', row(next(2), next(3), next(1), next(2)), ['4 2 3 1>2']],
    ['two chains', row(next(3), next(4), {}, {}), ['1 3', '2 4']],
    ['a merge', row(next(3), next(3), next(4), {}), ['1 3 4', '2>3']],
    ['a fork', row({ next1: ref(2), next2: ref(3) }, next(4), next(4), {}), ['1>3 2 4', '3>4']],
    ['a fork in a list', row({ next: refs(2, 3) }, {}, {}), ['1>3 2', '3']],
    ['a shortcut', row({ ...next(2), alt: ref(3) }, next(3), {}), ['1>3 2 3']],
    ['a list of waypoints', row({ route: refs(4, 2, 3) }, {}, {}, {}), ['1 4 2 3']],
    ['targets', row({ target: ref(3) }, {}, { target: ref(2) }), ['1 3 2']],
    ['ids as numbers', row({ next: 3 }, { next: -1 }, { next: 2 }), ['1 3 2']],
    ['names, with commas', named(row({ next: 'c, b' }, { next: '' }, { next: 'b' }), 'a b c'), ['1>2 3 2']],
    ['an order', row({ order: 30 }, { order: 5 }, { order: 10 }), ['2 3 1']],
    ['an order as text', row({ Index: '10' }, { Index: ' 9' }, { Index: '1.5' }), ['3 2 1']],
    ['an order against the names', named(row({ seq: 2 }, { seq: 1 }, { seq: 3 }), 'wp1 wp2 lake'), ['2 1 3']],
    ['a pathIndex that is an order', row({ pathIndex: 2 }, { pathIndex: 0 }, { pathIndex: 1 }), ['2 3 1']],
    ['an order in each lane', row(...[1, 1, 0, 0].map((order, i) => ({ order, path_index: i % 2 }))), ['3 1', '4 2']],
    [
      'an order in each series',
      named(row({ n: 2 }, { n: 1 }, { n: 2 }, { n: 1 }), 'west1 west2 east1 east2'),
      ['2 1', '4 3'],
    ],
    ['a spawn with a number of its own', named(row({ id: 1 }, { id: 0 }, { id: 0 }), 'a b spawn'), ['3 2 1']],
    ['a zIndex', named(row({ zIndex: 3 }, { zIndex: 2 }, { zIndex: 1 }), 'wp1 wp2 wp3'), ['1 2 3']],
    ["a spawn's reference to the first", named(row({ path: ref(3) }, {}, {}, {}), 'spawn wp2 wp1 wp3'), ['1 3 2 4']],
  ])('follows %s without a warning', (_name, objects, paths) => {
    const result = read(objects);
    expect([ids(result.paths), result.said]).toEqual([paths, '']);
  });

  test.each<[Drawn[], string[], string]>([
    [row(next(2), next(9)), ['1 2'], 'The "next" of the object at (2, 0) refers to no object'],
    [row(next(2), {}, {}, {}), ['1 2'], 'part of no path: 2 objects'],
    [row(next(2), next(3), { prev: ref(1) }), ['1 2 3'], 'The "prev" of the object at (3, 0) is not followed'],
    [row({ links: refs(2, 3) }, { links: refs(1) }, { links: refs(1) }), ['2 1 3'], 'its references run both ways'],
    [row({ buddy: ref(3) }, {}, { buddy: ref(2) }), ['1 3 2'], '"buddy" is taken to name the next waypoint'],
    [named(row({}, {}, {}, next(1)), 'wp1 wp2 wp3 wp4'), ['1 2 3 4'], 'is not followed, as most'],
    [row({ order: 2 }, { order: 1 }, { order: 2 }), ['2 1 3'], 'several objects have the "order" 2'],
    [row({ order: 2 }, {}, { order: 1 }), ['2 3 1'], 'has no "order", and is put first'],
    [row({ order: 1 }, {}, { order: 0 }), ['3 1'], 'objects with no "order"'],
    [named(row({}, {}, {}), 'mill barn gate'), ['1 2 3'], 'taken as the file lists them'],
  ])('says what is unsure: %#', (objects, paths, warning) => {
    const result = read(objects);
    expect(ids(result.paths)).toEqual(paths);
    expect(result.said).toContain(warning);
  });

  test("a spawn's reference to its goal, or a waypoint's to a tower, is no step", () => {
    const objects = row({ ...next(2), target: ref(3) }, { ...next(3), guard: ref(4) }, {}, {});
    expect(ids(read(named(objects, 'spawn wp goal tower')).paths)).toEqual(['1 2 3']);
  });

  test('switches that open doors are no path', () => {
    const objects = row({ target: ref(2) }, { target: ref(3) }, {}).map((each, i) => ({
      ...each,
      type: ['Switch', 'Relay', 'Door'][i],
    }));
    expect(read(objects, 'Objects').paths).toEqual([]);
  });

  test('lines that refer to one another are joined', () => {
    const lines: Drawn[] = [
      { at: [0, 0], line: true, has: next(2) },
      { at: [4, 4], line: true },
    ];
    expect(read(lines, 'Paths').paths).toEqual(['0,0 1,0 1,1>4,4', '4,4 5,4 5,5']);
  });

  const shape: Drawn = { at: [0, 0], line: true };
  test.each([
    { name: 'Objects', objects: [{ ...shape, name: 'wall' }] },
    { name: 'Paths', objects: [{ ...shape, name: 'road', type: 'Collider' }] },
    { name: 'Objects', objects: [{ ...shape, has: { collides: true } }] },
    { name: 'Objects', objects: [{ ...shape, has: { type: 'obstacle' } }] },
    { name: 'Road borders', objects: [shape] },
    { name: 'Objects', class: 'Collision', objects: [shape] },
    { name: 'Objects', has: { solid: true }, objects: [shape] },
    { name: 'Physics', layers: [{ name: 'Objects', objects: [shape] }] },
    {
      name: 'Objects',
      objects: [
        { at: [0, 0], ring: true },
        { at: [3, 0], ring: true },
      ],
    },
    {
      name: 'Objects',
      objects: named(row({}, {}, {}, {}, {}), 'spawn crate1 crate2 crate3 goal').map((each) => ({ ...each, size: 10 })),
    },
  ])('scenery is offered and not chosen: %#', (layer) => {
    const { paths, said } = imported(write([layer]));
    expect(paths).toEqual([]);
    expect(said).toMatch(/Left out the possible path[^]*No path is chosen/);
  });

  test('named waypoints win over a nameless line, and a lone polygon is a guess', () => {
    expect(
      ids(
        imported(
          write([
            { name: 'Waypoints', objects: row({}, {}) },
            { name: 'Other', objects: [shape] },
          ]),
        ).paths,
      ),
    ).toEqual(['1 2']);
    expect(read([{ at: [0, 0], ring: true }], 'Objects').said).toContain('The path "Objects" is a guess');
  });

  test('of several lines that nothing calls paths, those with a name of their own are guesses', () => {
    const saidOf = (names: string) => read(named([shape, shape], names), 'Objects').said;
    expect(saidOf('Fluss Weg')).toMatch(/"Fluss", "Weg" are guesses/);
    expect(saidOf('north south')).not.toContain('guess');
  });

  test('an update follows a chain that gains a waypoint and a branch', () => {
    const update = (level, objects: Drawn[]) =>
      updateFromMap(level, { survey: surveyFile(write([{ name: 'Waypoints', objects }])).survey! }, {})['level'];
    const before = row(next(2), next(3), {});
    const { level } = read(before);
    level.paths[0].waypoints[1].wait = 2;
    expect(update(level, before)).toBe(level);
    const after: Drawn[] = [
      ...row({ ...next(2), alt: ref(5) }, next(4), {}),
      { at: [2, 2], has: next(3) },
      { at: [1, 5], has: next(3) },
    ];
    const [main, branch] = update(level, after).paths;
    expect(main.waypoints).toMatchObject([
      { x: 1, links: [{ to: branch.waypoints[0].id }] },
      { x: 2, wait: 2 },
      { y: 2 },
      { x: 3 },
    ]);
    expect(branch.waypoints).toMatchObject([{ y: 5, links: [{ to: main.waypoints[3].id }] }]);
  });
});

test('the legs of the level are just the references of the map', () => {
  const targets = fc.array(fc.uniqueArray(fc.integer({ min: 1, max: 7 }), { maxLength: 3 }), {
    minLength: 7,
    maxLength: 7,
  });
  fc.assert(
    fc.property(targets, (all) => {
      const stated = all.flatMap((own, i) => own.filter((id) => id !== i + 1).map((id) => `${i + 1}>${id}`));
      fc.pre(stated.length > 0);
      const { paths, said } = imported(
        SYNTAXES.tmj([{ name: 'Waypoints', objects: row(...all.map((own) => ({ next: refs(...own) }))) }]),
      );
      fc.pre(!said.includes('both ways'));
      const legs = ids(paths).flatMap((path) =>
        path.split(' ').flatMap((stop, i, stops) => {
          const [from, ...linked] = stop.split('>');
          return [...linked, ...(stops[i + 1]?.split('>', 1) ?? [])].map((to) => `${from}>${to}`);
        }),
      );
      expect(legs.toSorted()).toEqual(stated.toSorted());
    }),
    { seed: 16, numRuns: 200 },
  );
});
