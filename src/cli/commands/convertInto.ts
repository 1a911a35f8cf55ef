import { basename } from 'node:path';
import { listing, quote, warning, type Message } from '../../formats/message.ts';
import { isLevelFile } from '../../formats/read/isLevelFile.ts';
import {
  applySheets,
  sheetsLeftOut,
  usualChoices,
  type Applied,
  type Choice,
} from '../../formats/sheets/applySheets.ts';
import { changesBetween, changesText, type Change } from '../../formats/sheets/changes.ts';
import { readSheets } from '../../formats/sheets/readSheets.ts';
import { finderOf } from '../../formats/sheets/references.ts';
import { NO_SHEET, type Sheet } from '../../formats/sheets/sheet.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { moveToProject } from '../../level/project/owners.ts';
import { ownerOf, ROSTER_LISTS } from '../../level/project/roster.ts';
import { withRosterInStep } from '../../level/project/rosterEdits.ts';
import type { Level } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { EXIT, UsageError } from '../failure.ts';
import { readBytes, STANDARD_STREAM } from '../files.ts';
import { readLevelFile, type Loaded } from '../load.ts';
import { findListing } from '../project/openProject.ts';
import { line, printError, printMessages, type Terminal } from '../terminal.ts';

const SIGNS = { added: '+', changed: '~', removed: '-' };
const MOST_LINES = 200;

function changeLine({ type, name, summary, differences }: Change): string {
  const details = differences.map(({ label, from, to }) =>
    from && to ? `${label} ${from} → ${to}` : to ? `${label} set to ${to}` : `${label} removed`,
  );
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

/** Points out the tables that were not picked, and that define enemies which had to be made. */
function definedElsewhere(sheets: Sheet[], choices: Choice[], before: Level, after: Level): Message[] {
  if (choices.some(({ kind }) => kind === 'enemies')) return [];
  const made = after.enemies.filter(({ id }) => !finderOf(before, 'enemy').byId(id));
  const rosters = made.length > 0 ? usualChoices(sheets, before).filter(({ kind }) => kind === 'enemies') : [];
  return rosters.flatMap((choice) => {
    const { level } = applySheets(before, [choice]);
    const names = made.flatMap(({ name }) => (level && finderOf(level, 'enemy').findAnyNumber(name) ? name : []));
    const table = quote(choice.sheet.name);
    return names.length > 0
      ? warning(`The table ${table} defines ${listing(names)}. Add --pick ${table} to take its figures.`)
      : [];
  });
}

/** Gives the named entries that only this level has to its project, or says how to. */
function withSharing(
  before: Level,
  edited: Level,
  named: Applied['named'],
  share: boolean,
): { level: Level; advice: Message[] } {
  let level = withRosterInStep(before, edited);
  const names: string[] = [];
  for (const list of ROSTER_LISTS) {
    const ids = new Set(named[list]);
    const own = level[list].filter(({ id }) => ids.has(id) && ownerOf(level, list, id) === 'level');
    if (share) level = moveToProject(level, list, idsOf(own));
    else names.push(...own.filter(({ id }) => !before[list].some((old) => old.id === id)).map(nameOf));
  }
  const text = `Only this level has ${listing(names)}. For every level of the project, run this again with --share.`;
  return { level, advice: names.length > 0 ? [warning(text)] : [] };
}

interface Request {
  input: string;
  into: string;
  output: string;
  pick: readonly string[];
  share: boolean;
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
  { input, into, output, pick, share }: Request,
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
  const root = loaded.listing?.files.folder.root;
  const staysInProject =
    root !== undefined && output !== STANDARD_STREAM && (await findListing(output))?.files.folder.root === root;
  if (share && !staysInProject) throw new UsageError('--share needs OUT and --into to be levels of one project.');
  const choices = picked(sheets, pick, loaded.level);
  if (choices.length === 0) {
    printError(terminal, input, NO_SHEET);
    return EXIT.failure;
  }
  const { level: edited, messages: told, named } = applySheets(loaded.level, choices);
  printMessages(terminal, input, told);
  if (!edited) return EXIT.failure;
  const { level, advice } = staysInProject
    ? withSharing(loaded.level, edited, named, share)
    : { level: edited, advice: [] };
  const others =
    pick.length > 0 ? definedElsewhere(sheets, choices, loaded.level, edited) : sheetsLeftOut(sheets, choices);
  printMessages(terminal, input, [...others, ...advice]);
  const changes = changesBetween(loaded.level, edited);
  return {
    loaded: { ...loaded, companionFiles: [...loaded.companionFiles, input] },
    level,
    summary: changes.slice(0, MOST_LINES).map(changeLine).join('') + line(changesText(changes)),
  };
}
