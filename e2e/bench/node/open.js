import assert from 'node:assert';
import { readLevel } from 'marchline/formats';

/**
 * @param {object | string} file
 * @returns {import('marchline/formats').Level} The level as the editor holds it.
 */
export function open(file) {
  const { level, messages } = readLevel(typeof file === 'string' ? file : JSON.stringify(file));
  assert(level !== undefined, `The level did not open: ${messages[0]?.text}`);
  return level;
}
