import { surveyFile } from '../formats/import/surveyFile.ts';
import type { Message } from '../formats/message.ts';
import { PASTED } from '../formats/pasted.ts';
import { applySheets, usualChoices, type Choice } from '../formats/sheets/applySheets.ts';
import { changesBetween, changesText, type Change } from '../formats/sheets/changes.ts';
import type { SheetKind } from '../formats/sheets/columns.ts';
import { levelsOfTables } from '../formats/sheets/levelTables.ts';
import { matchColumns, type Match } from '../formats/sheets/matching.ts';
import { readSheets } from '../formats/sheets/readSheets.ts';
import { hasAxes, kindIn } from '../formats/sheets/recognise.ts';
import type { Named } from '../formats/sheets/references.ts';
import { columnLetters, filledCells, SHEET_NOUNS, type Sheet } from '../formats/sheets/sheet.ts';
import { SheetReader, type SheetOptions } from '../formats/sheets/SheetReader.ts';
import { holdsOnlySheets } from '../formats/sheets/survey.ts';
import { isTold, usualPlacing, type Placing } from '../formats/sheets/wavePlaces.ts';
import { wavesIn } from '../formats/sheets/waveRows.ts';
import { isWorkbook } from '../formats/sheets/xlsx.ts';
import { bytesOf } from '../formats/size.ts';
import { sameData } from '../level/sameData.ts';
import type { Level } from '../level/schema.ts';

/** How one table is read. Its columns are matched afresh when `matches` is left out. */
export interface TableSetting {
  kind: SheetKind | 'none';
  matches?: Match[] | undefined;
  /** The file of another level, whose waves these are. This level then takes none of them. */
  forLevel?: string | undefined;
}

export interface OtherLevel {
  file: string;
  name: string;
}

export interface SheetSettings extends SheetOptions {
  tables?: readonly TableSetting[];
  /** The level's file in a project, after which its table of waves may be named. */
  levelFile?: string | undefined;
  /** The project's other levels, which may have tables of their own. */
  others?: readonly OtherLevel[] | undefined;
}

/** A table without its bulk, which stays in the worker. */
export interface FoundTable extends TableSetting {
  name: string;
  rows: number;
  columns: { title: string; sample: string }[];
}

export interface SheetPreview {
  tables: FoundTable[];
  /** The lists of the level that change. Undefined when any message is an error. */
  parts: Partial<Level> | undefined;
  /** Undefined unless both the level and a table have waves. They `areTold` if the table numbers or names them. */
  waves: { placing: Placing; areTold: boolean } | undefined;
  unknownEnemies: string[];
  /** Those that an unknown name may stand for. */
  enemies: Named[];
  changes: Change[];
  unlisted: number;
  summary: string;
  messages: (Message & { file?: string })[];
}

/** Of each kind. */
const MOST_CHANGES = 200;
const MOST_UNKNOWN = 50;
const SAMPLE_ROWS = 500;
const PARTS = ['waves', 'enemies', 'towerTypes', 'plans'] as const;

/** Whether a file has waves, enemies or tower types, and no map. */
export async function isSheetFile(file: File): Promise<boolean> {
  const bytes = await bytesOf(file);
  const { sheets } = readSheets(bytes, file.name);
  if (isWorkbook(bytes)) return sheets.some((sheet) => sheet.kind !== undefined || !hasAxes(sheet));
  if (!sheets.some(({ kind }) => kind)) return false;
  const { survey } = surveyFile(bytes, { fileName: file.name });
  return survey !== undefined && holdsOnlySheets(survey);
}

function columnsOf(sheet: Sheet): FoundTable['columns'] {
  return sheet.headings.map(({ title }, at) => {
    const sample = [...new Set(filledCells(sheet, at))].slice(0, 6).join(', ').slice(0, 80);
    return { title: title || (sample && `Column ${columnLetters(at)}`), sample };
  });
}

function placingOf(level: Level, choices: Choice[], isPasted: boolean, chosen?: Placing): SheetPreview['waves'] {
  const choice = choices.find(({ kind }) => kind === 'waves');
  if (!choice || level.waves.length === 0) return undefined;
  const sheet = { ...choice.sheet, rows: choice.sheet.rows.slice(0, SAMPLE_ROWS) };
  const matches = choice.matches ?? matchColumns(sheet, 'waves', level);
  const found = wavesIn(new SheetReader({ sheet, kind: 'waves', matches }), level);
  const areTold = found.some(isTold);
  return { areTold, placing: chosen && (areTold || chosen !== 'same') ? chosen : usualPlacing(level, found, isPasted) };
}

/** Where a file has several tables of waves, those that are named after another level than this, with its file. */
function tablesOfOthers(sheets: Sheet[], level: Level, { levelFile, others = [] }: SheetSettings): Map<Sheet, string> {
  const ofWaves = others.length > 0 ? sheets.filter((sheet) => kindIn(level, sheet) === 'waves') : [];
  const open = { name: level.name, file: levelFile ?? '' };
  const pairs = levelsOfTables(ofWaves.length > 1 ? ofWaves : [], [open, ...others]);
  return new Map([...pairs].flatMap(([sheet, owner]) => (owner === open ? [] : [[sheet, owner.file]])));
}

/** What the tables in these files would make of the level, read as `settings` says or else as is likeliest. */
export async function previewSheets(
  files: readonly File[],
  level: Level,
  settings: SheetSettings = {},
): Promise<SheetPreview> {
  const sheets: Sheet[] = [];
  const ofFiles: SheetPreview['messages'] = [];
  for (const file of files) {
    const read = readSheets(await bytesOf(file), file.name);
    sheets.push(...read.sheets);
    ofFiles.push(...read.messages.map((message) => ({ ...message, file: file.name })));
  }
  const owners = tablesOfOthers(sheets, level, settings);
  const usual = usualChoices(
    sheets.filter((sheet) => !owners.has(sheet)),
    level,
    settings.levelFile,
  );
  const choices = sheets.flatMap((sheet, at) => {
    const { kind, matches } = settings.tables?.[at] ?? {
      kind: 'none',
      ...usual.find((choice) => choice.sheet === sheet),
    };
    return kind === 'none' ? [] : { sheet, kind, matches };
  });
  const waves = placingOf(level, choices, files[0]?.name === PASTED, settings.placing);
  const { standIns = [] } = settings;
  const {
    level: after,
    messages,
    readings,
    unknownEnemies,
  } = applySheets(level, choices, {
    placing: waves?.placing,
    standIns,
  });
  const unknown = new Set(unknownEnemies);
  const known = (after ?? level).enemies.filter(({ name }) => !unknown.has(name));
  const tables = sheets.map((sheet, at): FoundTable => {
    const { kind = 'none' as const, matches } = readings.find((reading) => reading.sheet === sheet) ?? {};
    return {
      name: sheet.name,
      rows: sheet.rows.length,
      columns: columnsOf(sheet),
      kind,
      matches,
      forLevel: settings.tables ? settings.tables[at]?.forLevel : owners.get(sheet),
    };
  });
  const changes = after ? changesBetween(level, after) : [];
  const listed = Object.keys(SHEET_NOUNS).flatMap((kind) =>
    changes.filter((change) => change.kind === kind).slice(0, MOST_CHANGES),
  );
  const changed = PARTS.filter((key) => after && !sameData(after[key], level[key]));
  return {
    tables,
    parts: after && Object.fromEntries(changed.map((key) => [key, after[key]])),
    waves,
    unknownEnemies: known.length > 0 ? unknownEnemies.slice(0, MOST_UNKNOWN) : [],
    enemies: known.map(({ id, name }) => ({ id, name })),
    changes: listed,
    unlisted: changes.length - listed.length,
    summary: after ? changesText(changes) : '',
    // A row of a table names its own place.
    messages: [
      ...ofFiles,
      ...messages.map((message) =>
        message.text.startsWith('Row ') ? { severity: message.severity, text: message.text } : message,
      ),
    ],
  };
}
