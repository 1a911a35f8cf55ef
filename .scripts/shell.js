import { spawnSync } from 'node:child_process';

/**
 * Runs a fixed command line. It goes through the shell because npm's tools are .cmd files on Windows.
 * @param {string} command
 * @returns {boolean} whether it succeeded
 */
export function run(command) {
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
