import { looksLikeJson, looksLikeXml } from '../homemade/syntax.ts';
import { xmlTree } from '../homemade/tree/xmlTree.ts';
import { fileStem } from '../import/fileNames.ts';
import { parseJson } from '../json/parse.ts';
import type { Message } from '../message.ts';
import { fileText } from '../read/fileText.ts';
import { positionFinder } from '../read/positions.ts';
import { Refusal, Report } from '../read/report.ts';
import { delimitedSheets } from './delimited.ts';
import { NO_SHEET, withDistinctNames, type Sheet } from './sheet.ts';
import { treeSheets } from './tree/search.ts';
import { kindNamed } from './words.ts';
import { isWorkbook, workbookSheets } from './xlsx.ts';

/** Text copied from a chat or a page may stand in a Markdown fence. Its lines keep their numbers. */
function withoutFence(text: string): string {
  const whole = text.trimEnd();
  return whole.startsWith('```') && whole.endsWith('\n```') ? whole.slice(whole.indexOf('\n'), -3) : text;
}

/** Every table in a file that is meant as a spreadsheet, of a known kind or not. Never throws. */
export function readSheets(input: Uint8Array | string, fileName?: string): { sheets: Sheet[]; messages: Message[] } {
  const report = new Report();
  const name = fileStem(fileName);
  let text = '';
  let sheets: Sheet[] = [];
  try {
    if (isWorkbook(input)) sheets = workbookSheets(input, name);
    else {
      text = withoutFence(fileText(input, report, fileName));
      const tree = looksLikeXml(text) ? xmlTree(text) : looksLikeJson(text) ? parseJson(text, report) : undefined;
      sheets = tree ? treeSheets(tree, text, name).sheets : delimitedSheets(text, name, kindNamed(name), true);
    }
    if (sheets.length === 0) throw new Refusal(NO_SHEET);
  } catch (error) {
    sheets = [];
    report.refuse(error);
  }
  return { sheets: withDistinctNames(sheets), messages: report.messages(positionFinder(text)) };
}
