import { expect, test } from 'vitest';
import { newLevel } from '../level/create.ts';
import { derived } from '../level/derived.ts';
import { patchItems } from '../level/edits/items.ts';
import { Document } from './Document.ts';
import { readLevel } from '../formats/index.ts';
import { measuresOf } from '../formats/json/measure.ts';
import { writeJson } from '../formats/json/write.ts';
import { LIMITS } from '../level/limits.ts';

const renamed = (name: string) => (level) => ({ ...level, name });

test('each document has its own history', () => {
  const [left, right] = [new Document(newLevel()), new Document(newLevel())];
  left.edit('Rename', renamed('left'));
  right.edit('Rename', renamed('right'));
  left.undo();
  expect([left.state.level.name, right.state.level.name]).toEqual(['Untitled level', 'right']);
  right.redo();
  left.redo();
  expect([left.state.level.name, right.state.level.name]).toEqual(['left', 'right']);
});

test('a derived value outlives edits that leave its inputs alone, whatever other documents ask', () => {
  const enemyNames = derived(
    ({ enemies }) => [enemies],
    ({ enemies }) => enemies.map(({ name }) => name),
  );
  const [document, ...others] = Array.from({ length: 5 }, () => new Document(newLevel()));
  const names = enemyNames(document.state.level);
  for (const other of others) expect(enemyNames(other.state.level)).not.toBe(names);
  document.edit('Rename', renamed('other'));
  expect(enemyNames(document.state.level)).toBe(names);
});

test('a gesture is worked out from where it began, and is not settled until it is committed', () => {
  const document = new Document({ ...newLevel(), gold: 0 });
  document.begin('Earn');
  for (const earned of [5, 7]) document.update((level) => ({ ...level, gold: level.gold + earned }));
  expect([document.state.level.gold, document.settledLevel.gold]).toEqual([7, 0]);
  document.commit();
  expect([document.settledLevel.gold, document.state.past.length]).toEqual([7, 1]);
});

test('an edit that changes nothing or passes a limit makes no step', () => {
  const level = newLevel();
  const document = new Document(level);
  expect(document.edit('Copy', structuredClone)).toBeUndefined();
  expect(document.edit('Grow', (now) => patchItems(now, 'group', ['g1'], { count: 2e6 }))).toBe(
    'the limit of 1,000,000 enemies',
  );
  expect(document.state.level).toBe(level);
  expect(document.state.past).toEqual([]);
});

test('undo and redo bring back the bookmark of their moment', () => {
  const document = new Document<string>(newLevel());
  document.takeBookmark = () => 'before';
  document.edit('Rename', renamed('other'));
  document.takeBookmark = () => 'after';
  document.undo();
  expect(document.state.bookmark).toBe('before');
  document.redo();
  expect(document.state.bookmark).toBe('after');
});

const properties = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`p${i}`, 1]));
const withName = (name: string) => (level) => ({ ...level, name });
const roomForName = LIMITS.fileBytes - writeJson(withName('x')(newLevel())).length + 1;
const withItems = (extra: number) => (level) => {
  const waves = Array.from({ length: 10 }, (_, i) => ({
    ...level.waves[0],
    id: `w${i}`,
    groups: [],
    properties: properties(99_997),
  }));
  const full = { ...level, waves, properties: properties(1) };
  return { ...full, properties: properties(1 + LIMITS.items - measuresOf(full).items + extra) };
};

test.each([
  [
    '100,000 fields or properties in one object',
    (extra) => (level) => ({ ...level, properties: properties(100_000 + extra) }),
  ],
  ['1,000,000 objects, list members and properties', withItems],
  ['32 MB', (extra) => withName('x'.repeat(roomForName + extra))],
])(
  'an edit is refused just where the reader refuses the file, at %s',
  (limit, grow) => {
    const document = new Document(newLevel());
    const past = grow(1)(newLevel());
    expect(document.edit('Grow', () => past)).toBe(`the limit of ${limit}`);
    expect(readLevel(writeJson(past)).messages[0].text).toContain(`the limit of ${limit}`);
    expect(document.edit('Grow', grow(0))).toBeUndefined();
    expect(readLevel(writeJson(document.state.level)).messages).toEqual([]);
  },
  120_000,
);
