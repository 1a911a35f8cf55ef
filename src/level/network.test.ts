import { expect, test } from 'vitest';
import { newLevel, newPath, newWaypoint } from './create.ts';
import { networkOf } from './network.ts';

function levelWith(ids, y = 0) {
  const level = newLevel();
  const waypoints = ids.map((id, x) => newWaypoint(id, { x, y }));
  return { ...level, paths: [newPath(level, waypoints)] };
}

test('each version of a level finds its own waypoints by id, in whatever order they are asked', () => {
  const [first, moved, reordered, renamed, shorter] = [
    levelWith(['a', 'b']),
    levelWith(['a', 'b'], 5),
    levelWith(['b', 'a']),
    levelWith(['b', 'c']),
    levelWith(['b']),
  ].map((level) => networkOf(level).nodeById);
  expect(first.get('b')).toMatchObject({ x: 1, y: 0 });
  expect(moved.get('b')).toMatchObject({ x: 1, y: 5 });
  expect(reordered.get('b')).toMatchObject({ x: 0, y: 0 });
  expect([renamed.has('a'), renamed.has('c'), shorter.has('c')]).toEqual([false, true, false]);
  expect(first.get('a')).toMatchObject({ x: 0, y: 0 });
});
