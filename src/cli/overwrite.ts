import { fstatSync, type BigIntStats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { readLevel, type Message } from '../formats/index.ts';
import { quote } from '../formats/message.ts';
import { firstLoss } from '../formats/read/firstLoss.ts';
import { READERS } from '../formats/readers.ts';
import { STANDARD_STREAM } from './files.ts';
import type { Loaded } from './load.ts';
import type { Terminal } from './terminal.ts';

export interface Replacement {
  file: string;
  format: string;
  text: string;
}

/** The error to give where writing `output` would destroy part of a file that it was made from. */
export async function overwriteFault(
  input: string,
  loaded: Loaded,
  output: Replacement,
  terminal: Terminal,
): Promise<Message | undefined> {
  const target = output.file === STANDARD_STREAM ? undefined : await identityOf(output.file, terminal);
  if (!target) return undefined;
  const refusal = (cause: Omit<Message, 'severity'>): Message => ({
    ...cause,
    severity: 'error',
    text: `The output is a file that was read, and writing it would lose part of it. ${cause.text} Nothing was written: choose another name for the output.`,
  });
  for (const companion of loaded.companionFiles) {
    if ((await identityOf(companion, terminal)) === target)
      return refusal({ text: `It belongs with ${quote(input)}.` });
  }
  const loss = (await identityOf(input, terminal)) === target ? lossIn(loaded, output) : undefined;
  return loss && refusal(loss);
}

function lossIn({ bytes, survey }: Loaded, { format, text }: Replacement): Omit<Message, 'severity'> | undefined {
  if (Buffer.from(text).equals(bytes)) return undefined;
  if (survey) return { text: 'An import keeps only what a level can hold.' };
  if (!READERS.some(({ id }) => id === format)) return { text: `A ${format} export does not hold the whole level.` };
  if (!readLevel(text).level) return { text: 'The new file would not open again.' };
  return firstLoss(bytes);
}

/** The same for every name of one file, links included. Undefined where there is no such file, or only a pipe or device. */
async function identityOf(file: string, { stdin }: Terminal): Promise<string | undefined> {
  let found: BigIntStats | undefined;
  if (file !== STANDARD_STREAM) found = await stat(file, { bigint: true }).catch(() => undefined);
  else if (stdin.fd !== undefined) found = fstatSync(stdin.fd, { bigint: true });
  return found?.isFile() ? `${found.dev} ${found.ino}` : undefined;
}
