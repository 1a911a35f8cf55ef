import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLevel } from '../../formats/index.ts';
import { examplePath } from '../../formats/testing/levels.ts';
import { newLevel } from '../create.ts';
import type { Level } from '../schema.ts';
import { findProblems } from './index.ts';
import { at, group, levelOf, linkTo } from './testing/levels.ts';

const road = [at(0, 0, { id: 'a' }), at(4, 0, { id: 'b' })];
const patrol = [road[0], at(4, 0, linkTo('a'))];
const waves = (...groups: object[]) => ({ waves: groups.map((more) => ({ groups: [group(more)] })) });
const both = waves({}, { path: 'B' });
const tiles = (...rows: string[]) => ({ tiles: { types: [{ symbol: '#', name: 'Rock', walkable: false }], rows } });
const rock = tiles('     ', '  #  ', '     ');
const codes = (level: Level) => findProblems(level).map(({ code }) => code);

// prettier-ignore
const FAULTY: [code: string, level: Level, text: string, fixable: boolean][] = [
  ['no-path', newLevel(), 'no path yet', false],
  ['short-path', levelOf([road, []]), 'B has no waypoints', true],
  ['short-path', levelOf([[at(0, 0)]]), 'A has only one waypoint', false],
  ['missing-link-target', levelOf([[at(0, 0), at(1, 0, linkTo('gone'))]]), 'A · 2 links to the waypoint "gone"', true],
  ['missing-path', levelOf([road], waves({ path: '' })), 'Group 1 of Wave 1 has no path chosen', true],
  ['missing-path', levelOf([road], waves({ path: 'gone' })), 'the path "gone", which does not exist', true],
  ['missing-enemy', levelOf([road], waves({ enemy: '' })), 'no enemy chosen', true],
  ['missing-enemy', levelOf([road], { enemies: [] }), 'the enemy "e", which does not exist', false],
  ['missing-tower-type', levelOf([road], { towers: [{ type: 'gone', x: 1, y: 1 }] }), 'Tower 1 is of the type "gone"', true],
  ['missing-tower-type', levelOf([road], { towers: [{ type: '', x: 1, y: 1 }], towerTypes: [{ range: 1, damage: 1, rate: 1 }] }), 'Tower 1', true],
  ['zero-speed', levelOf([road], { enemies: [{ id: 'e', name: 'Grunt', speed: 0 }] }), 'Grunt', true],
  ['zero-group-speed', levelOf([road], waves({ speedFactor: 0 })), 'Group 1 of Wave 1', true],
  ['zero-leg-speed', levelOf([[at(0, 0, { speedFactor: 0 }), at(1, 0)]]), 'A · 1', true],
  ['zero-weights', levelOf([[at(0, 1, { weight: 0, ...linkTo('b', 0) }), ...road]]), 'A · 1', true],
  ['instant-loop', levelOf([[at(0, 0, { id: 'a', teleport: true }), at(1, 0, { teleport: true, ...linkTo('a') })]]), 'A · 1', true],
  ['wave-never-starts', levelOf([road], waves({ endless: true }, {}, {})), 'Wave 2 never starts, because Wave 1', true],
  ['wave-waits-for-kills', levelOf([patrol], waves({}, {})), 'unless towers clear Wave 1', true],
  ['long-timeline', levelOf([road], waves({ count: 3600 }, {})), 'Group 1 of Wave 1 runs past the timeline\'s limit of one hour', false],
  ['long-timeline', levelOf([patrol], waves({ count: 4000 })), 'one hour', false],
  ['long-timeline', levelOf([road], { waves: [{ delay: 3601, groups: [group()] }] }), 'Wave 1 starts', false],
  ['near-miss', levelOf([road, [at(2, 2), at(2, 0.3)]], both), 'B ends close to A without joining', true],
  ['near-miss', levelOf([road, [at(2, 2), at(2, 0)]], both), 'B ends close to A', true],
  ['near-miss', levelOf([road, [at(0, 2), at(0, 0)]], both), 'B ends close to A', true],
  ['near-miss', levelOf([road, [at(2, 2), at(2, 1)]], both), 'B ends close to A', true],
  ['near-miss', levelOf([road, [at(0, 3), at(2, 1)]], both), 'B ends close to A', true],
  ['near-miss', levelOf([[at(0, 0), at(4, 0), at(4, 2), at(2, 2), at(2, 0)]]), 'A ends close to another part of itself', true],
  ['near-miss', levelOf([[at(0, 0), at(4, 0), at(4, 2), at(0, 0)]]), 'A ends close to another part of itself', true],
  ['near-miss', levelOf([[at(0, 0, linkTo('x')), at(0, 2), at(4, 2)], [at(2, 2, { id: 'x' })]]), 'B ends close to A', true],
  ['near-miss', levelOf([[at(0, 0, linkTo('x')), at(4, 0)], [at(2, 0.2, { id: 'x' })]]), 'B ends close to A', true],
  ['near-miss', levelOf([road, [at(4, 3), at(4, 1)]], both), 'B ends close to A', true],
  ['overspent', levelOf([road], { gold: 100, towerTypes: [{ id: 't', range: 1, damage: 1, rate: 1, cost: 400 }], towers: [1, 2].map((x) => ({ type: 't', x, y: 1 })) }), 'The towers cost 800 gold, but the level starts with 100', true],
  ['unreachable-path', levelOf([road, [at(0, 2), at(4, 2)]]), 'No enemy reaches B:', true],
  ['unreachable-path', levelOf([[at(0, 1, { weight: 0, ...linkTo('b') }), ...road]]), 'No enemy reaches A · 2', false],
  ['zero-length-leg', levelOf([[at(0, 0), ...road]]), 'The leg from A · 1 to 2', true],
  ['zero-length-leg', levelOf([road, [at(0, 2), at(4, 0, linkTo('b'))]], both), 'from B · 2 to A · 2', true],
  ['zero-length-leg', levelOf([[at(0, 0, { id: 's', ...linkTo('s', 0) }), at(1, 0)]]), 'no length', true],
  ['unbuildable-tower', levelOf([road], { tiles: { types: [{ symbol: '~', name: 'Water', buildable: false }], rows: ['     ', '  ~  ', '     '] }, towerTypes: [{ id: 't', range: 1, damage: 1, rate: 1 }], towers: [{ type: 't', x: 1, y: 1 }, { type: 't', x: 1.6, y: 1 }, { type: 't', x: 7, y: 0 }] }), 'Tower 2 stands on Water', true],
  ['unwalkable-leg', levelOf([[at(0, 1), at(4, 1)]], rock), 'crosses Rock', true],
  ['unwalkable-leg', levelOf([[at(1e8, 1), at(-1e8, 1)]], { ...rock, waves: [] }), 'crosses Rock', true],
  ['unwalkable-leg', levelOf([[at(2, 9), at(2, -9)]], rock), 'crosses Rock', true],
  ['unwalkable-leg', levelOf([[at(0, 0.5), at(4, 0.5)]], tiles('  #  ', '  #  ', '     ')), 'crosses Rock', true],
  ['tile-rows', levelOf([road], tiles('     ')), '1 row, but the map is 3 high', true],
  ['tile-rows', levelOf([road], tiles('     ', '   ', '      ')), 'row 2 has 3 cells', true],
  ['unknown-tile', levelOf([road], tiles('     ', ' 🌲🌲  ', '     ')), 'row 2 uses "🌲"', true],
];

test.each(FAULTY)('finds %s (case %#), and its fix leaves a sound level', (code, level, text, fixable) => {
  expect(findProblems(level)).toMatchObject([{ code, text: expect.stringContaining(text) }]);
  const { fix } = findProblems(level)[0];
  expect(fix && codes(fix.apply(level))).toEqual(fixable ? [] : undefined);
});

describe('no problem', () => {
  test.each(readdirSync(examplePath('')))('in %s', (name) => {
    expect(findProblems(readLevel(readFileSync(examplePath(name)), { fileName: name }).level!)).toEqual([]);
  });

  test.each(
    Object.entries({
      'a lone waypoint that links onward': levelOf([road, [at(0, 2, linkTo('b'))]], both),
      'a fork to a lone exit': levelOf([[at(0, 0, linkTo('x')), at(4, 0)], [at(0, 2, { id: 'x' })]]),
      'a shared exit': levelOf([road, [at(0, 2), at(4, 0)]], both),
      'a spawn on another path': levelOf([road, [at(2, 0), at(2, 2)]], both),
      'an end beside another path': levelOf([road, [at(0, 1), at(2, 1)]], both),
      'a branch that leads away': levelOf([[at(0, 0), at(2, 0, linkTo('x')), at(4, 0)], [at(2, 1, { id: 'x' })]]),
      'an end after short legs': levelOf([[at(0, 0), at(3, 0), at(3.2, 0.1), at(3.3, 0.3)]]),
      'exits that face each other': levelOf(
        [
          [at(0, 1), at(2, 1)],
          [at(4, 1), at(3, 1)],
        ],
        both,
      ),
      'a spiral': levelOf([[at(0, 0), at(4, 0), at(4, 2), at(2, 2), at(2, 1)]]),
      'an endless patrol': levelOf([patrol], waves({ endless: true })),
      'a teleport on the spot': levelOf([[at(0, 0, { teleport: true }), ...road]]),
      'a teleport over rock': levelOf([[at(0, 1, { teleport: true }), at(4, 1)]], rock),
      'a leg along borders': levelOf([[at(0, 0.5), at(2.5, 0.5), at(2.5, 1.5), at(1.5, 1.5), at(1.5, -1)]], rock),
      'a leg through a corner': levelOf([[at(1, 1), at(2, 0)]], tiles(' #   ', '  #  ', '     ')),
      'a leg off the map': levelOf([[at(-9, -1), at(9, -1)]], tiles('#####', '#####', '#####')),
    }),
  )('in %s', (_, level) => expect(findProblems(level)).toEqual([]));
});

test('a curve is over tiles that its chord misses', () => {
  const level = levelOf([[at(0, -4), at(0, 0.4), at(4, 0.4), at(4, -4)]], rock);
  expect(codes(level)).toEqual([]);
  expect(codes({ ...level, paths: [{ ...level.paths[0], smooth: true }] })).toEqual(['unwalkable-leg']);
});

test('joining a loose start makes a fork', () => {
  const level = levelOf([road, [at(2, 0), at(2, 2)]]);
  expect(codes(level)).toEqual(['near-miss', 'unreachable-path']);
  expect(codes(findProblems(level)[0].fix!.apply(level))).toEqual([]);
});

test('errors come first, and the list is remembered', () => {
  const level = levelOf([], waves({ path: '', enemy: '' }));
  expect(codes(level)).toEqual(['missing-enemy', 'no-path']);
  expect(findProblems(level)).toBe(findProblems(level));
});

test('a check lists 100 problems and sums up the rest', () => {
  const problems = findProblems(levelOf([Array.from({ length: 100_000 }, () => at(0, 0))]));
  expect(problems).toHaveLength(101);
  expect(problems[100].text).toContain('99899 more problems');
});

test('in any level, a fix removes its problem', () => {
  const rarely = (usual: unknown, other: unknown) => fc.constantFrom(usual, usual, usual, other);
  const waypoint = fc.record({
    x: fc.constantFrom(0, 0.3, 2, 4),
    y: fc.constantFrom(0, 2),
    weight: rarely(1, 0),
    wait: rarely(0, 1),
    speedFactor: rarely(1, 0),
    teleport: rarely(false, true),
    links: fc.array(fc.record({ to: fc.nat(9).map((n) => `p${n}`), weight: rarely(1, 0) }), { maxLength: 1 }),
  });
  const levels = fc
    .array(fc.array(waypoint, { maxLength: 4 }), { maxLength: 3 })
    .map((paths) => levelOf(paths as never, both));
  fc.assert(
    fc.property(levels, (level) => {
      for (const { code, subject, fix } of findProblems(level)) {
        if (!fix) continue;
        const alike = (of: Level) => findProblems(of).filter((problem) => problem.code === code);
        const [before, after] = [alike(level), alike(fix.apply(level))];
        const gone = after.length < before.length || after.every((problem) => problem.subject.id !== subject.id);
        expect(gone, `${code} at ${subject.id}`).toBe(true);
      }
    }),
    { seed: 3, numRuns: 500 },
  );
});
