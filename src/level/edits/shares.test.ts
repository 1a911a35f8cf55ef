import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemsOf } from '../items.ts';
import { idsOf } from '../kinds/lists.ts';
import { networkOf } from '../network.ts';
import { at, group, levelOf, linkTo } from '../problems/testing/levels.ts';
import { routesOf } from '../routes.ts';
import type { Level } from '../schema.ts';
import { patchItems, removeItems } from './items.ts';
import { reversePaths } from './reverse.ts';
import { joinPaths, splitPath } from './splitJoin.ts';
import { insertOnLeg } from './waypoints.ts';

/** Each route's share, by the waypoints that it passes. */
function sharesOf(level: Level, order = (ids: string[]) => ids) {
  const shares: Record<string, number> = {};
  for (const { route, share } of routesOf(level).routes) {
    const key = order([route.start.id, ...route.legs().map(({ to }) => to.id)]).join(' ');
    shares[key] = (shares[key] ?? 0) + share;
  }
  return shares;
}

function expectShares(actual: Record<string, number>, expected: Record<string, number>) {
  expect(actual).toEqual(
    Object.fromEntries(Object.entries(expected).map(([key, share]) => [key, expect.closeTo(share, 9)])),
  );
}

const weight = fc.constantFrom(1, 1, 2, 3, 0.5, 7);
const growth = fc.record({
  kind: fc.constantFrom('detour', 'detour', 'shortcut', 'exit', 'spawn', 'loop', 'circuit'),
  ends: fc.tuple(fc.nat(), fc.nat()),
  length: fc.integer({ min: 1, max: 3 }),
  weights: fc.tuple(weight, weight),
});

/** A road that grows as a designer would grow it. Every link runs left to right, except in a loop or a circuit. */
function grown(steps): Level {
  const point = (id: string, x: number, y: number) => ({ id, x, y, weight: 1, links: [] });
  const paths = [[0, 8, 16, 24, 32].map((x) => point(`m${x}`, x, 0))];
  const spawns = [0];
  steps.forEach(({ kind, ends, length, weights }, n) => {
    const pool = kind === 'loop' ? paths[0] : paths.flat();
    const [left, right] = ends.map((i) => pool[i % pool.length]).toSorted((a, b) => a.x - b.x);
    const [from, to] = ['loop', 'circuit'].includes(kind) ? [right, left] : [left, right];
    const list = paths.find((path) => path.includes(from));
    const isLast = list.at(-1) === from;
    if (left.x === right.x || (isLast && from.links.length === 0)) return;
    const between = (i: number) => point(`b${n}.${i}`, from.x + ((to.x - from.x) * (i + 1)) / (length + 1), n + 1);
    const branch = ['shortcut', 'loop'].includes(kind) ? [] : Array.from({ length }, (_, i) => between(i));
    if (branch.length === 0 && (list[list.indexOf(from) + 1] === to || from.links.some((link) => link.to === to.id)))
      return;
    if (kind === 'spawn') spawns.push(paths.length);
    else {
      from.weight = weights[0];
      from.links.push({ to: (branch[0] ?? to).id, weight: weights[1] });
    }
    if (branch.length === 0) return;
    if (kind !== 'exit') branch.at(-1).links.push({ to: to.id, weight: 1 });
    paths.push(branch);
  });
  const { paths: named } = levelOf(paths);
  return levelOf(paths, { waves: [{ groups: spawns.map((i) => group({ path: named[i].id })) }] });
}

const anyNetwork = fc.array(growth, { minLength: 1, maxLength: 6 }).map(grown);
const check = <Args>(property: fc.IProperty<Args>) =>
  fc.assert(property, { seed: 12, numRuns: Number(process.env.RUNS ?? 500) });
const pick = (list, i: number) => list[i % list.length];

test('reversing any paths twice leaves every route’s share as it was', () => {
  check(
    fc.property(anyNetwork, fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), (level, picks) => {
      const ids = picks.map((i) => pick(level.paths, i).id);
      expectShares(sharesOf(reversePaths(reversePaths(level, ids).level, ids).level), sharesOf(level));
    }),
  );
});

test('a reversed road with any detours gives each route the share that it had forwards', () => {
  const detour = growth.map((step) => ({ ...step, kind: step.kind === 'shortcut' ? step.kind : 'detour' }));
  check(
    fc.property(fc.array(detour, { maxLength: 6 }).map(grown), (level) => {
      expectShares(
        sharesOf(reversePaths(level, ['A']).level, (ids) => ids.toReversed()),
        sharesOf(level),
      );
    }),
  );
});

test('splitting anywhere and joining again leaves every route’s share as it was', () => {
  check(
    fc.property(anyNetwork, fc.nat(), (level, i) => {
      const { id, path } = pick(
        networkOf(level).nodes.filter(({ order }) => order > 0),
        i,
      );
      const split = splitPath(level, id);
      expectShares(sharesOf(split), sharesOf(level));
      const [head, tail] = idsOf(split.paths.slice(path));
      expectShares(sharesOf(joinPaths(split, head, tail).level), sharesOf(level));
    }),
  );
});

test('inserting a waypoint on any leg and deleting it leaves every route’s share as it was', () => {
  check(
    fc.property(anyNetwork, fc.nat(), (level, i) => {
      const { from, link } = pick(networkOf(level).legs, i);
      const added = insertOnLeg(level, { from: from.id, link }, { x: -5, y: -5 });
      expectShares(sharesOf(removeItems(added.level, 'waypoint', [added.id]).level), sharesOf(level));
    }),
  );
});

const point = (id: string, x: number, more = {}) => at(x, 0, { id, ...more });
const forked = (more = {}) =>
  levelOf([
    [
      point('s', 0),
      point('f', 1, { weight: 3, split: 'random', ...linkTo('d') }),
      point('w', 2),
      point('m', 3, more),
      point('n', 4),
      point('e', 5),
    ],
    [point('d', 2, linkTo('m'))],
    ...('links' in more ? [[point('x', 9)]] : []),
  ]);
const forksOf = (level: Level) =>
  itemsOf(level, 'waypoint').flatMap(({ id, weight: onward, links, split }) =>
    networkOf(level).nodeById.get(id).out.length > 1
      ? `${id} ${[onward, ...links.map((link) => link.weight)].join(':')} ${split}`
      : [],
  );

test('a 3:1 fork stays 3:1, and random, when it is reversed or its waypoint is deleted', () => {
  expect(forksOf(reversePaths(forked(), ['A']).level)).toEqual(['m 3:1 random']);
  expect(forksOf(removeItems(forked(), 'waypoint', ['f']).level)).toEqual(['s 3:1 random']);
  expect(forksOf(removeItems(forked(), 'waypoint', ['s', 'f']).level)).toEqual(['w 3:1 random']);
});

test('a deleted merge that is also a fork is still passed by both branches', () => {
  const { level } = removeItems(forked({ weight: 4, ...linkTo('x') }), 'waypoint', ['m']);
  expectShares(sharesOf(level), { 's f w n e': 0.6, 's f w n x': 0.15, 's f d n e': 0.2, 's f d n x': 0.05 });
});

test('two forks that become one share enemies out as both did', () => {
  const level = levelOf([
    [point('a', 0, { weight: 3, ...linkTo('x') }), point('b', 1, { weight: 2, ...linkTo('y') }), point('e', 2)],
    [point('x', 3)],
    [point('y', 4)],
  ]);
  expect(forksOf(removeItems(level, 'waypoint', ['b']).level)).toEqual(['a 2:1:1 even']);
});

test('a loop is taken again by the same share in either direction', () => {
  const level = levelOf([[point('s', 0), point('a', 1), point('b', 2, { weight: 4, ...linkTo('a') }), point('e', 3)]]);
  expectShares(sharesOf(reversePaths(level, ['A']).level), { 'e b a s': 0.8, 'e b a b': 0.2 });
});

test('a way that nobody takes stays so', () => {
  const closed = patchItems(forked(), 'waypoint', ['f'], linkTo('d', 0));
  expect(forksOf(reversePaths(closed, ['A']).level)).toEqual(['m 1:0 random']);
  const patrol = levelOf([[point('a', 0), point('b', 1, { weight: 0, ...linkTo('a') }), point('e', 2)]]);
  const { level, effects } = reversePaths(patrol, ['A']);
  expect(effects).toContain('Its forks could not keep their shares, so check their weights.');
  expect(reversePaths(level, ['A']).level).toEqual(patrol);
});
