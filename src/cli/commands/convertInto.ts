import { basename } from 'node:path';
import { listing, quote } from '../../formats/message.ts';
import { isLevelFile } from '../../formats/read/isLevelFile.ts';
import { applySheets, sheetsLeftOut, usualChoices, type Choice } from '../../formats/sheets/applySheets.ts';
import { changesBetween, changesText, type Change } from '../../formats/sheets/changes.ts';
import { readSheets } from '../../formats/sheets/readSheets.ts';
import { NO_SHEET, type Sheet } from '../../formats/sheets/sheet.ts';
import type { Level } from '../../level/schema.ts';
import { EXIT, UsageError } from '../failure.ts';
import { readBytes, STANDARD_STREAM } from '../files.ts';
import { readLevelFile, type Loaded } from '../load.ts';
import { line, printMessages, type Terminal } from '../terminal.ts';

const SIGNS = { added: '+', changed: '~', removed: '-' };
const MOST_LINES = 200;

function changeLine({ type, name, summary, differences }: Change): string {
  const details = differences.map(({ label, from, to }) => `${label} ${from || 'none'} → ${to || 'none'}`);
  return line(`${SIGNS[type]} ${name}: ${summary || details.join('; ')}`);
}

function picked(sheets: Sheet[], names: readonly string[], level: Level): Choice[] {
  const chosen = names.map((name) => {
    const sheet = sheets.find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (sheet) return sheet;
    throw new UsageError(
      `There is no table named ${quote(name)} to pick. The file has ${listing(sheets.map((other) => other.name))}.`,
    );
  });
  return usualChoices(names.length > 0 ? chosen : sheets, level);
}

export interface Merged {
  /** The level file as it was read. */
  loaded: Loaded;
  /** Its level with the sheet in it. */
  level: Level;
  /** What changed, for the terminal. */
  summary: string;
}

/** Reads a sheet into the level of another file. Having printed why it cannot, gives the exit code. */
export async function readInto(
  input: string,
  into: string,
  pick: readonly string[],
  terminal: Terminal,
): Promise<Merged | number> {
  if (input === STANDARD_STREAM && into === STANDARD_STREAM)
    throw new UsageError('Only one of IN and --into can be standard input.');
  const bytes = await readBytes(input, terminal);
  if (!('severity' in bytes) && isLevelFile(bytes))
    throw new UsageError(`${quote(input)} is a level, not a sheet. Write: convert SHEET OUT --into LEVEL.`);
  const { sheets, messages } =
    'severity' in bytes
      ? { sheets: [], messages: [bytes] }
      : readSheets(bytes, input === STANDARD_STREAM ? undefined : basename(input));
  printMessages(terminal, input, messages);
  if (sheets.length === 0) return EXIT.failure;
  const loaded = await readLevelFile(into, terminal);
  printMessages(terminal, into, loaded.messages);
  if (!loaded.level) return EXIT.failure;
  const choices = picked(sheets, pick, loaded.level);
  if (choices.length === 0) {
    printMessages(terminal, input, [{ severity: 'error', text: NO_SHEET }]);
    return EXIT.failure;
  }
  const { level, messages: told } = applySheets(loaded.level, choices);
  printMessages(terminal, input, [...told, ...(level && pick.length === 0 ? sheetsLeftOut(sheets, choices) : [])]);
  if (!level) return EXIT.failure;
  const changes = changesBetween(loaded.level, level);
  return {
    loaded: { ...loaded, companionFiles: [...loaded.companionFiles, input] },
    level,
    summary: changes.slice(0, MOST_LINES).map(changeLine).join('') + line(changesText(changes)),
  };
}
