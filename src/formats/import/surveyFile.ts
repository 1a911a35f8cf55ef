import { exportedCodeImporter } from '../code/import.ts';
import { godotImporter } from '../godot/import.ts';
import { homemadeImporters } from '../homemade/import.ts';
import { ldtkImporter } from '../ldtk/import.ts';
import type { Message } from '../message.ts';
import { fileText } from '../read/fileText.ts';
import { positionFinder } from '../read/positions.ts';
import { Refusal, Report } from '../read/report.ts';
import { surveyOfSheets } from '../sheets/survey.ts';
import { isWorkbook, workbookSheets } from '../sheets/xlsx.ts';
import { svgImporter } from '../svg/import.ts';
import { tiledImporter } from '../tiled/import.ts';
import { unityImporter } from '../unity/import.ts';
import { fileStem } from './fileNames.ts';
import type { Survey, SurveyOptions, Importer } from './survey.ts';

// The first to recognise a file gets it. Home-made files come last, as almost anything passes for one.
export const IMPORTERS: readonly Importer[] = [
  godotImporter,
  unityImporter,
  svgImporter,
  exportedCodeImporter,
  ldtkImporter,
  tiledImporter,
  ...homemadeImporters,
];

const UNKNOWN =
  'This is not a level file, a Tiled or LDtk map, a Godot or Unity scene, an SVG drawing, or a list of points or grid of cells in JSON, XML, CSV or code.';

/** Finds the paths and tiles in another program's file. Never throws: whatever is wrong is in `messages`. */
export function surveyFile(
  input: Uint8Array | string,
  options: SurveyOptions = {},
): { survey: Survey | undefined; messages: Message[] } {
  const report = new Report();
  let text = '';
  let found: Omit<Survey, 'messages'> | undefined;
  try {
    if (isWorkbook(input)) {
      const sheets = workbookSheets(input, fileStem(options.fileName));
      found = { ...surveyOfSheets(sheets, options.fileName), format: 'xlsx', label: 'Workbook' };
    } else {
      text = fileText(input, report, options.fileName);
      const importer = IMPORTERS.find(({ recognises }) => recognises(text));
      if (!importer) throw new Refusal(UNKNOWN);
      found = { ...importer.survey(text, report, options), format: importer.id, label: importer.label };
    }
  } catch (error) {
    report.refuse(error);
  }
  const messages = report.messages(positionFinder(text));
  return { survey: found && report.errorCount === 0 ? { ...found, messages } : undefined, messages };
}
