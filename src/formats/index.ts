export type { Level } from '../level/schema.ts';
export type { Message, Position } from './message.ts';
export { readLevel, type ReadOptions, type ReadResult } from './read/readLevel.ts';
export { writeLevel, type WriteResult } from './write/writeLevel.ts';
export { importLevel, type ImportOptions, type ImportResult } from './import/importLevel.ts';
