import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const lanternPass = JSON.parse(readFileSync('public/examples/lantern-pass.json', 'utf8'));

/**
 * Lantern Pass so many times, each with other gold and health, so that no level's figures serve another. The levels are
 * "Pass 1" in pass-1.json, and so on.
 * @param {number} count
 * @returns {string} A folder that is removed when the benchmark ends.
 */
export function projectFolder(count) {
  const folder = mkdtempSync(join(tmpdir(), 'marchline-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, maxRetries: 3 }));
  const { enemies, towerTypes, ...own } = lanternPass;
  const levels = Array.from({ length: count }, (_, i) => {
    const waves = own.waves.map((wave) => ({
      ...wave,
      groups: wave.groups.map((group) => ({ ...group, healthFactor: (group.healthFactor ?? 1) * (1 + i / 200) })),
    }));
    const file = `pass-${i + 1}.json`;
    writeFileSync(join(folder, file), JSON.stringify({ ...own, name: `Pass ${i + 1}`, gold: own.gold + i, waves }));
    return file;
  });
  const exports = [{ to: 'json', folder: 'game' }];
  const project = { format: 'marchline-project', version: 1, name: 'Bench', levels, enemies, towerTypes, exports };
  writeFileSync(join(folder, 'marchline.json'), JSON.stringify(project));
  return folder;
}
