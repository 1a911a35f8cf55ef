import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Changes whenever one of these files, or anything in these folders, is written, added or removed.
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprintOf(paths) {
  const hash = createHash('sha256');
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    const inside = stats?.isDirectory() && fingerprintOf(readdirSync(path).map((name) => join(path, name)));
    hash.update(`${path} ${inside || `${stats?.size} ${stats?.mtimeMs}`}\n`);
  }
  return hash.digest('hex');
}
