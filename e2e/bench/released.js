import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMIT = 'dc26bfa30584c0305ed53a93084db128d9f115e7';
const PROJECT = fileURLToPath(new URL('../../', import.meta.url));

/**
 * The first call unpacks, installs and builds the release, which needs its commit in this clone's history.
 * @returns {string} The folder of a built copy of the released version.
 */
export function releasedFolder() {
  const folder = join(PROJECT, 'node_modules', '.cache', `marchline-${COMMIT.slice(0, 7)}`);
  // Written last, so that a build that was cut short starts again.
  const stamp = join(folder, '.built');
  if (existsSync(stamp)) return folder;

  console.error(`Building the released version, ${COMMIT.slice(0, 7)}…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const stdio = ['ignore', 2, 2];
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), COMMIT], { cwd: PROJECT, stdio });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder, stdio });
  // It installs its own packages first.
  execSync('npm run build', { cwd: folder, stdio });
  writeFileSync(stamp, '');
  return folder;
}
