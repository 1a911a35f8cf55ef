import type { Message } from '../message.ts';
import { decode } from '../read/decode.ts';
import { positionFinder } from '../read/positions.ts';
import { Refusal, Report } from '../read/report.ts';
import { isTooLarge, TOO_LARGE } from '../size.ts';
import { IMPORTERS } from './importers.ts';
import type { Survey, SurveyOptions } from './survey.ts';

const UNKNOWN =
  'This is not a level file, a Tiled or LDtk map, or a list of points or grid of cells in JSON, XML, CSV or code.';

/** Finds the paths and tiles in another program's file. Never throws: whatever is wrong is in `messages`. */
export function surveyFile(
  input: Uint8Array | string,
  options: SurveyOptions = {},
): { survey: Survey | undefined; messages: Message[] } {
  const report = new Report();
  let text = '';
  let found: Omit<Survey, 'messages'> | undefined;
  try {
    if (isTooLarge(input)) throw new Refusal(TOO_LARGE);
    text = decode(input, report);
    if (text.trim() === '') throw new Refusal('The file is empty.');
    const importer = IMPORTERS.find(({ recognises }) => recognises(text));
    if (!importer) throw new Refusal(UNKNOWN);
    found = { ...importer.survey(text, report, options), format: importer.id, label: importer.label };
  } catch (error) {
    report.refuse(error instanceof Refusal ? error : new Refusal(`The file could not be read: ${String(error)}`));
  }
  const messages = report.messages(positionFinder(text));
  return { survey: found && report.errorCount === 0 ? { ...found, messages } : undefined, messages };
}
