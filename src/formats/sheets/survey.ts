import { NEW_GRID } from '../../level/create.ts';
import type { Level } from '../../level/schema.ts';
import type { Choices } from '../import/choices.ts';
import { fileStem } from '../import/fileNames.ts';
import type { Survey, Surveyed } from '../import/survey.ts';
import { Refusal } from '../read/report.ts';
import { applySheets, sheetsLeftOut, usualChoices } from './applySheets.ts';
import { FIELDS, matchColumns, otherUnitsOf } from './matching.ts';
import { filledCells, mostAre, NO_SHEET, withDistinctNames, type Sheet } from './sheet.ts';
import type { Message } from '../message.ts';

// Sheets within the import of a whole level: a home-made level's own waves, or a sheet with no level to go into.

export function surveyOfSheets(found: Sheet[], fileName: string | undefined): Surveyed {
  const sheets = withDistinctNames(found.filter(({ kind }) => kind));
  if (sheets.length === 0) throw new Refusal(`${NO_SHEET} To import a table of points, save it as CSV.`);
  return {
    name: fileStem(fileName) || 'Imported level',
    grid: NEW_GRID,
    units: 'fixed',
    paths: [],
    layers: [],
    sheets,
  };
}

export function holdsOnlySheets({ sheets, paths, layers }: Survey): boolean {
  return sheets !== undefined && paths.length + layers.length === 0;
}

/** No enemy walks so many cells a second, and no tower reaches so far. */
const SURELY_PIXELS = 15;

/** The level with the survey's sheets. A map still comes in when its waves cannot be read. */
export function withSheets(
  level: Level,
  survey: Survey,
  { units }: Choices,
): { level: Level | undefined; messages: Message[] } {
  const { sheets = [] } = survey;
  const choices = usualChoices(sheets).map(({ sheet, kind }) => {
    if (kind === 'waves' || units !== 'pixels') return { sheet, kind };
    const matches = matchColumns(sheet, kind).map((match, at) => {
      const column = FIELDS[kind].get(match.target);
      const isInPixels =
        column &&
        otherUnitsOf(column).includes('px') &&
        mostAre(filledCells(sheet, at), (cell) => Number(cell) >= SURELY_PIXELS);
      return isInPixels ? { ...match, unit: 'px' as const } : match;
    });
    return { sheet, kind, matches };
  });
  const applied = applySheets(level, choices);
  if (applied.level || holdsOnlySheets(survey))
    return { level: applied.level, messages: [...applied.messages, ...sheetsLeftOut(sheets, choices)] };
  const texts = [...applied.messages, { text: "So the file's waves, enemies and tower types were left out." }];
  return { level, messages: texts.map((message) => ({ ...message, severity: 'warning' })) };
}
