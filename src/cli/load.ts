import { importForeign, type ImportOptions } from '../formats/import/importLevel.ts';
import type { Survey } from '../formats/import/survey.ts';
import { readLevel, type Level, type ReadResult } from '../formats/index.ts';
import type { Message, ValuePath } from '../formats/message.ts';
import type { Revision } from '../formats/project/protocol.ts';
import { isLevelFile } from '../formats/read/isLevelFile.ts';
import { readBytes, STANDARD_STREAM } from './files.ts';
import { openSource } from './openSource.ts';
import { loadListed } from './project/listedLevel.ts';
import { findListing, type Listing } from './project/openProject.ts';
import { printMessages, type Terminal } from './terminal.ts';

export interface Loaded extends Omit<ReadResult, 'format'> {
  /** Only for a level file. */
  format?: string | undefined;
  /** Only for another program's file. */
  survey?: Survey | undefined;
  otherObjects?: number;
  leftOut?: string[];
  companions?: ReadonlyMap<string, Uint8Array>;
  bytes: Uint8Array;
  /** The paths of the other files that were read along with it. */
  companionFiles: string[];
  /** Only for a level that a project lists. */
  listing?: Listing & { revision: Revision };
  /** For a value of the project's roster, its place in `marchline.json`. */
  locateShared?: (place: ValuePath) => string | undefined;
}

const nowhere = (): undefined => undefined;

function unread(cause: Message): Loaded {
  return { level: undefined, messages: [cause], locate: nowhere, bytes: new Uint8Array(), companionFiles: [] };
}

/** Reads a level file, with the roster of a project that lists it, or imports any other. */
export async function readLevelFile(file: string, terminal: Terminal, options: ImportOptions = {}): Promise<Loaded> {
  const listing = file === STANDARD_STREAM ? undefined : await findListing(file);
  if (listing) return loadListed(listing);
  const bytes = await readBytes(file, terminal);
  if ('severity' in bytes) return unread(bytes);
  if (isLevelFile(bytes)) return { ...readLevel(bytes, { fileName: file }), bytes, companionFiles: [] };
  const source = await openSource(file, bytes, options.pick);
  if ('severity' in source) return unread(source);
  const { fileName, companions, pick, realPaths } = source;
  const imported = importForeign(source.bytes, { ...options, fileName, companions, pick });
  const messages = [...source.messages, ...imported.messages];
  return { ...imported, messages, locate: nowhere, bytes, companions, companionFiles: realPaths };
}

/** Reads a level and prints its warnings and errors. */
export async function loadLevel(file: string, terminal: Terminal): Promise<Level | undefined> {
  const { level, messages } = await readLevelFile(file, terminal);
  printMessages(terminal, file, messages);
  return level;
}
