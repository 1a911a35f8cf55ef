import { access } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeLevel, type Level, type Message } from '../formats/index.ts';
import { READERS } from '../formats/readers.ts';
import { reasonOf, UsageError } from './failure.ts';
import { STANDARD_STREAM, writeWhole } from './files.ts';
import type { Loaded } from './load.ts';
import { overwriteFault } from './overwrite.ts';
import { writeListed } from './project/listedLevel.ts';
import { findListing } from './project/openProject.ts';
import { printMessages, type Terminal } from './terminal.ts';

export interface Output {
  file: string;
  format: string;
}

/** For a command that changes a level: JSON or XML, by the file's ending. */
export function levelOutput(file: string): Output {
  const format =
    file === STANDARD_STREAM ? 'json' : READERS.find(({ id }) => file.toLowerCase().endsWith(`.${id}`))?.id;
  if (!format) throw new UsageError('OUT is a level file, so its name must end in .json or .xml.');
  return { file, format };
}

/** Where to tell of a command's work. A level that is written to standard output has that to itself. */
export function reportTerminal(out: string | undefined, terminal: Terminal): Terminal {
  return out === STANDARD_STREAM ? { ...terminal, stdout: terminal.stderr } : terminal;
}

/** Says whether the folder to write in exists, and prints why not. */
export async function hasFolder({ file }: Output, terminal: Terminal): Promise<boolean> {
  try {
    await access(dirname(file));
    return true;
  } catch (error) {
    printMessages(terminal, file, [cannotWrite(error)]);
    return false;
  }
}

function cannotWrite(error: unknown): Message {
  return { severity: 'error', text: `The file cannot be written: ${reasonOf(error)}.` };
}

/** Writes a level that was made from `input`, or prints why not. Says whether it was written. */
export async function writeOutput(
  level: Level,
  output: Output,
  input: string,
  loaded: Loaded,
  terminal: Terminal,
): Promise<boolean> {
  const { text, messages } = writeLevel(level, output.format, output.file);
  const fault = await overwriteFault(input, loaded, { ...output, text }, terminal);
  if (fault) messages.push(fault);
  const isSound = (): boolean => messages.every(({ severity }) => severity !== 'error');
  const isLevel = output.file !== STANDARD_STREAM && READERS.some(({ id }) => id === output.format);
  const listing = isLevel ? await findListing(output.file) : undefined;
  const write = async (): Promise<Message[]> => {
    if (listing) return writeListed(level, listing, loaded, terminal);
    if (output.file === STANDARD_STREAM) terminal.stdout.write(text);
    else await writeWhole(output.file, text);
    return [];
  };
  if (isSound()) messages.push(...(await write().catch((error: unknown) => [cannotWrite(error)])));
  printMessages(terminal, output.file, messages);
  return isSound();
}
