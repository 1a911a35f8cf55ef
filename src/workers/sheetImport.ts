import { surveyFile } from '../formats/import/surveyFile.ts';
import type { Message } from '../formats/message.ts';
import { applySheets, usualChoices } from '../formats/sheets/applySheets.ts';
import { changesBetween, changesText, type Change } from '../formats/sheets/changes.ts';
import type { SheetKind } from '../formats/sheets/columns.ts';
import type { Match } from '../formats/sheets/matching.ts';
import { readSheets } from '../formats/sheets/readSheets.ts';
import { hasAxes } from '../formats/sheets/recognise.ts';
import { columnLetters, filledCells, type Sheet } from '../formats/sheets/sheet.ts';
import { holdsOnlySheets } from '../formats/sheets/survey.ts';
import { isWorkbook } from '../formats/sheets/xlsx.ts';
import { bytesOf } from '../formats/size.ts';
import { sameData } from '../level/sameData.ts';
import type { Level } from '../level/schema.ts';

/** How one table is read. Its columns are matched afresh when `matches` is left out. */
export interface TableSetting {
  kind: SheetKind | 'none';
  matches?: Match[] | undefined;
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
  changes: Change[];
  unlisted: number;
  summary: string;
  messages: (Message & { file?: string })[];
}

const MOST_CHANGES = 300;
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

/** What the tables in these files would make of the level, read as `settings` says or else as is likeliest. */
export async function previewSheets(
  files: readonly File[],
  level: Level,
  settings: readonly TableSetting[] = [],
): Promise<SheetPreview> {
  const sheets: Sheet[] = [];
  const ofFiles: SheetPreview['messages'] = [];
  for (const file of files) {
    const read = readSheets(await bytesOf(file), file.name);
    sheets.push(...read.sheets);
    ofFiles.push(...read.messages.map((message) => ({ ...message, file: file.name })));
  }
  const usual = usualChoices(sheets, level);
  const choices = sheets.flatMap((sheet, at) => {
    const { kind, matches } = settings[at] ?? { kind: 'none', ...usual.find((choice) => choice.sheet === sheet) };
    return kind === 'none' ? [] : { sheet, kind, matches };
  });
  const { level: after, messages, readings } = applySheets(level, choices);
  const tables = sheets.map((sheet): FoundTable => {
    const { kind = 'none' as const, matches } = readings.find((reading) => reading.sheet === sheet) ?? {};
    return { name: sheet.name, rows: sheet.rows.length, columns: columnsOf(sheet), kind, matches };
  });
  const changes = after ? changesBetween(level, after) : [];
  const changed = PARTS.filter((key) => after && !sameData(after[key], level[key]));
  return {
    tables,
    parts: after && Object.fromEntries(changed.map((key) => [key, after[key]])),
    changes: changes.slice(0, MOST_CHANGES),
    unlisted: Math.max(0, changes.length - MOST_CHANGES),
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
