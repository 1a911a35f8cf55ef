import { basename } from 'node:path';
import { importForeign, type ImportOptions } from '../formats/import/importLevel.ts';
import type { Survey } from '../formats/import/survey.ts';
import { readLevel, type Level, type ReadResult } from '../formats/index.ts';
import { isLevelFile } from '../formats/read/isLevelFile.ts';
import { companionsOf } from './companions.ts';
import { readBytes, STANDARD_STREAM } from './files.ts';
import { printMessages, type Terminal } from './terminal.ts';

export interface Loaded extends Omit<ReadResult, 'format'> {
  /** Only for another program's file. */
  survey?: Survey | undefined;
}

const nowhere = (): undefined => undefined;

/** Reads a level file, or imports any other. */
export async function readLevelFile(file: string, terminal: Terminal, options: ImportOptions = {}): Promise<Loaded> {
  const bytes = await readBytes(file, terminal);
  if ('severity' in bytes) return { level: undefined, messages: [bytes], locate: nowhere };
  if (isLevelFile(bytes)) return readLevel(bytes, { fileName: file });
  const source = file === STANDARD_STREAM ? {} : { fileName: basename(file), companions: await companionsOf(file) };
  return { ...importForeign(bytes, { ...options, ...source }), locate: nowhere };
}

/** Reads a level and prints its warnings and errors. */
export async function loadLevel(file: string, terminal: Terminal): Promise<Level | undefined> {
  const { level, messages } = await readLevelFile(file, terminal);
  printMessages(terminal, file, messages);
  return level;
}
