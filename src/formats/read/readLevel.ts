import { READERS } from '../registry.ts';
import { readAs, type ReadOptions, type ReadResult } from './pipeline.ts';

export type { ReadOptions, ReadResult };

/** Reads a level file, JSON or XML. Never throws: whatever is wrong is in `messages`. */
export function readLevel(input: Uint8Array | string, options: ReadOptions = {}): ReadResult {
  return readAs(READERS, input, options);
}
