import type { Level } from '../../level/schema.ts';
import { readAs } from '../read/pipeline.ts';
import { json } from './index.ts';

/** Reads JSON that Marchline itself wrote, without loading the other formats. */
export function readJson(input: Uint8Array | string): Level | undefined {
  return readAs([json], input).level;
}
