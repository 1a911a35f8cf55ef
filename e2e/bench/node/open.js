import { readLevel } from 'marchline/formats';
import { check } from './levels.js';

/**
 * @param {object | string} file
 * @returns {import('marchline/formats').Level} The level as the editor holds it.
 */
export function open(file) {
  const { level, messages } = readLevel(typeof file === 'string' ? file : JSON.stringify(file));
  check(level !== undefined, `The level did not open: ${messages[0]?.text}`);
  return level;
}
