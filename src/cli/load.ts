import { basename } from 'node:path';
import { importForeign, type ImportOptions } from '../formats/import/importLevel.ts';
import type { Survey } from '../formats/import/survey.ts';
import { readLevel, type Level, type ReadResult } from '../formats/index.ts';
import { isLevelFile } from '../formats/read/isLevelFile.ts';
import { readBytes, STANDARD_STREAM } from './files.ts';
import { companionsOf } from './mapFiles.ts';
import { printMessages, type Terminal } from './terminal.ts';

export interface Loaded extends Omit<ReadResult, 'format'> {
  /** Only for a level file. */
  format?: string | undefined;
  /** Only for another program's file. */
  survey?: Survey | undefined;
  otherObjects?: number;
  companions?: ReadonlyMap<string, Uint8Array>;
  bytes: Uint8Array;
  /** The paths of the other files that were read along with it. */
  companionFiles: string[];
}

const nowhere = (): undefined => undefined;

/** Reads a level file, or imports any other. */
export async function readLevelFile(file: string, terminal: Terminal, options: ImportOptions = {}): Promise<Loaded> {
  const bytes = await readBytes(file, terminal);
  if ('severity' in bytes)
    return { level: undefined, messages: [bytes], locate: nowhere, bytes: new Uint8Array(), companionFiles: [] };
  if (isLevelFile(bytes)) return { ...readLevel(bytes, { fileName: file }), bytes, companionFiles: [] };
  const beside = file === STANDARD_STREAM ? undefined : await companionsOf(file, bytes);
  const source = beside && { fileName: basename(file), companions: beside.companions };
  return {
    ...importForeign(bytes, { ...options, ...source }),
    locate: nowhere,
    bytes,
    companions: beside?.companions,
    companionFiles: beside?.realPaths ?? [],
  };
}

/** Reads a level and prints its warnings and errors. */
export async function loadLevel(file: string, terminal: Terminal): Promise<Level | undefined> {
  const { level, messages } = await readLevelFile(file, terminal);
  printMessages(terminal, file, messages);
  return level;
}
