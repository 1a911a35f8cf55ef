import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { writeJson } from '../formats/json/write.ts';
import { readJson } from '../formats/read/readJson.ts';
import { arbitraryLevel } from '../formats/testing/arbitraryLevel.ts';
import { newLevel } from '../level/create.ts';
import { STORE_MIGRATIONS, openDatabase } from './database.ts';
import { Library } from './Library.ts';
import { pack } from './packing.ts';
import { SNAPSHOT_BUDGET, snapshotsToKeep } from './snapshots.ts';
import { twinFinder } from './twins.ts';
import { sameData } from '../level/sameData.ts';

const named = (name: string, more = {}) => ({ ...newLevel(), name, ...more });
const withImage = (name: string, data: string) =>
  named(name, { background: { image: `data:image/png;base64,${data}`, x: 0, y: 0, opacity: 1 } });
const raw = () => openDatabase(() => {});
const MINUTE = 60_000;

let library: Library;
beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  library = new Library();
});

const writeAt = (level, editedAt: number, run = 'run') =>
  library.write({ id: 'a', name: level.name, packed: pack(level), revision: 0, writer: 'me', run, editedAt });

test('a level comes back whole, and its image is stored once', async () => {
  const level = withImage('second', 'AAAA');
  await writeAt(withImage('first', 'AAAA'), 0);
  await writeAt(level, 5 * MINUTE);
  expect(await library.load('a')).toMatchObject({ level });
  expect(await (await raw()).count('images')).toBe(1);
});

test('snapshots keep the first state and the last of each minute, and drop images that none needs', async () => {
  for (const [name, seconds] of [
    ['a', 0],
    ['b', 10],
    ['c', 50],
    ['d', 70],
    ['e', 80],
  ] as const)
    await writeAt(withImage(name, name), seconds * 1000);
  const levels = await Promise.all((await library.snapshots('a')).map((key) => library.loadSnapshot(key)));
  expect(levels.map(({ level }) => level.name)).toEqual(['e', 'c', 'a']);
  expect(await (await raw()).count('images')).toBe(3);
});

test.each([100, 2 ** 20])(
  'a month of editing a level of %i characters leaves bounded snapshots that reach back',
  (size) => {
    let keys = [];
    for (let day = 0; day < 30; day++) {
      for (let minute = 0; minute < 120; minute++)
        keys = snapshotsToKeep([['a', (day * 1440 + minute) * MINUTE, `${day}.${minute}-${size}`, 'run'], ...keys]);
    }
    expect(keys.length).toBeLessThanOrEqual(Math.min(58, SNAPSHOT_BUDGET / size));
    expect(keys.map(([, , checksum]) => checksum)).toEqual(
      expect.arrayContaining([`28.119-${size}`, `20.119-${size}`]),
    );
  },
);

test('a late write never replaces a newer one from the same tab', async () => {
  await writeAt(named('newer'), 2);
  await writeAt(named('older'), 1);
  expect(await library.load('a')).toMatchObject({ level: { name: 'newer' } });
});

test('damage that still parses is noticed', async () => {
  await writeAt(named('whole'), 1);
  const database = await raw();
  const record = await database.get('levels', 'a');
  await database.put('levels', { ...record, text: record.text.replace('"width":20', '"width":21') });
  expect(await library.load('a')).toEqual({ fault: 'corrupt' });
  expect(await library.lastGoodSnapshot('a')).toMatchObject({ level: { grid: { width: 20 } } });
});

test('the bin is emptied only of what is older than 30 days', async () => {
  const [old, recent] = [await library.put(named('old')), await library.put(named('recent'))];
  await library.setDeleted(recent, true);
  const database = await raw();
  await database.put('levels', { ...(await database.get('levels', old)), deletedAt: Date.now() - 31 * 1440 * MINUTE });
  await library.emptyOldBin();
  expect((await library.list()).map(({ id }) => id)).toEqual([recent]);
  expect(await library.snapshots(old)).toEqual([]);
});

test('only a level that is still in the bin can be erased', async () => {
  const id = await library.put(named('mine'));
  await library.setDeleted(id, true);
  await new Library().setDeleted(id, false);
  expect(await library.erase(id)).toBe(false);
  expect(await library.snapshots(id)).toHaveLength(1);

  await library.setDeleted(id, true);
  expect(await library.erase(id, Date.now() - MINUTE)).toBe(false);
  expect(await library.erase(id)).toBe(true);
  expect([await library.list(), await library.setDeleted(id, false)]).toEqual([[], false]);
});

test('a level’s file finds that level in the library, whatever the order of its keys, and no other', async () => {
  await fc.assert(
    fc.asyncProperty(arbitraryLevel, async (level) => {
      globalThis.indexedDB = new IDBFactory();
      const own = new Library();
      const id = await own.put(Object.fromEntries(Object.entries(level).toReversed()));
      const [twinOf, reread] = [await twinFinder(own), readJson(writeJson(level))];
      expect(await twinOf(reread)).toEqual({ id, hasNamesake: false });
      expect(await twinOf({ ...reread, lives: reread.lives === 1 ? 2 : 1 })).toEqual({ hasNamesake: true });
    }),
    { numRuns: 40 },
  );
});

test.each(STORE_MIGRATIONS.map((_, i) => i + 1))('the frozen store of version %i opens whole', async (version) => {
  const { stores, level, earlierNames } = JSON.parse(
    readFileSync(new URL(`fixtures/store-v${version}.json`, import.meta.url), 'utf8'),
  );
  const old = await openDatabase(() => {}, STORE_MIGRATIONS.slice(0, version));
  for (const [store, rows] of Object.entries(stores))
    for (const { key, value } of rows) await old.put(store, value, key);
  old.close();

  const [{ id }] = await library.list();
  expect(await library.load(id)).toMatchObject({ level });
  const snapshots = await Promise.all((await library.snapshots(id)).map((key) => library.loadSnapshot(key)));
  expect(snapshots.slice(1).map((snapshot) => snapshot.level.name)).toEqual(earlierNames);
});

test('an upgrade runs only the steps that a store lacks', async () => {
  (await raw()).close();
  const ran = [];
  await openDatabase(() => {}, [() => ran.push(1), () => ran.push(2), () => ran.push(3)]);
  expect(ran).toEqual([2, 3]);
  await expect(library.list()).rejects.toMatchObject({ name: 'VersionError' });
});

test.each([
  ['a name of over 32 MB', { name: 'x'.repeat(2 ** 25) }],
  [
    'over 100,000 properties',
    { properties: Object.fromEntries(Array.from({ length: 100_001 }, (_, i) => [`p${i}`, i])) },
  ],
])('a level stored with %s, which no file may have, comes back whole', async (_, more) => {
  const level = named('Huge', more);
  const loaded = await library.load(await library.put(level));
  expect(sameData(loaded.level, level)).toBe(true);
});
