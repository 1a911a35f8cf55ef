import { lengthIn } from '../formats/checksum.ts';
import { keysOf, type SnapshotKey, type Transaction } from './database.ts';
import type { Packed } from './packing.ts';

const MINUTE = 60_000;
const NEWEST_KEPT = 20;
/** Besides the newest, the last snapshot of each of this many periods in which the level was edited. */
const PERIODS = [
  { length: 10 * MINUTE, kept: 12 },
  { length: 60 * MINUTE, kept: 12 },
  { length: 24 * 60 * MINUTE, kept: 14 },
];
/** Characters of text and images for one level. The two newest snapshots are kept whatever their size. */
export const SNAPSHOT_BUDGET = 24 * 2 ** 20;

/** Of one level's snapshots, newest first, those to keep. */
export function snapshotsToKeep(keys: readonly SnapshotKey[]): SnapshotKey[] {
  const wanted = new Set(keys.slice(0, NEWEST_KEPT));
  for (const { length, kept } of PERIODS) {
    const lasts = keys.filter(
      (key, i) => i === 0 || Math.floor(key[1] / length) !== Math.floor(keys[i - 1]![1] / length),
    );
    for (const key of lasts.slice(0, kept)) wanted.add(key);
  }

  // Over budget, the snapshot closest in time to a newer one goes first, so that yesterday outlives a minute ago.
  const kept = keys.filter((key) => wanted.has(key));
  const contents = (): Set<string> => new Set(kept.flatMap(([, , checksum, , ...images]) => [checksum, ...images]));
  const size = (): number => [...contents()].reduce((sum, key) => sum + lengthIn(key), 0);
  while (kept.length > 2 && size() > SNAPSHOT_BUDGET) {
    const gaps = kept.map((key, i) => (i === 0 ? Infinity : kept[i - 1]![1] - key[1]));
    kept.splice(gaps.indexOf(Math.min(...gaps)), 1);
  }
  return kept;
}

/**
 * Keeps a write as a snapshot too, with its images. Within one minute of one `run` of editing it replaces the one
 * before, so the newest snapshot is always the last good state. A level's first state is never replaced.
 */
export async function takeSnapshot(
  transaction: Transaction,
  levelId: string,
  packed: Packed,
  at: number,
  run: string,
): Promise<void> {
  const [snapshots, images] = [transaction.objectStore('snapshots'), transaction.objectStore('images')];
  const before = (await snapshots.getAllKeys(keysOf(levelId))).toReversed();
  const [newest] = before;
  if (newest?.[2] === packed.checksum) return;
  const replaces =
    newest && before.length > 1 && newest[3] === run && Math.floor(newest[1] / MINUTE) === Math.floor(at / MINUTE);
  // The order must hold even if the computer's clock is set back.
  const key: SnapshotKey = [
    levelId,
    Math.max(at, (newest?.[1] ?? 0) + 1),
    packed.checksum,
    run,
    ...Object.keys(packed.images),
  ];
  const kept = snapshotsToKeep([key, ...before.slice(replaces ? 1 : 0)]);

  const needed = new Set(kept.flatMap((other) => other.slice(4)));
  const stored = (await images.getAllKeys(keysOf(levelId))).map(([, imageKey]) => imageKey);
  for (const old of before) if (!kept.includes(old)) await snapshots.delete(old);
  for (const imageKey of stored) if (!needed.has(imageKey)) await images.delete([levelId, imageKey]);
  for (const [imageKey, image] of Object.entries(packed.images))
    if (!stored.includes(imageKey)) await images.put(image, [levelId, imageKey]);
  await snapshots.put(packed.text, key);
}
