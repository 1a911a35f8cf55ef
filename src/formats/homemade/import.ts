import { fileStem } from '../import/fileNames.ts';
import type { Importer } from '../import/survey.ts';
import { parseJson } from '../json/parse.ts';
import { Refusal, type Report } from '../read/report.ts';
import type { TreeNode } from '../read/tree.ts';
import { delimitedSheets } from '../sheets/delimited.ts';
import { kindNamed } from '../sheets/words.ts';
import { readCode } from './code.ts';
import { toSurvey, type Findings } from './findings.ts';
import { gridInText } from './gridRows.ts';
import { HEAD, looksLikeJson, looksLikeXml } from './syntax.ts';
import { readTable } from './table.ts';
import { delimiterOf, isHeader, rowsOf } from './tableRows.ts';
import { pointsInText, typeProperties } from './treePoints.ts';
import { searchTree } from './treeSearch.ts';
import { xmlTree } from './xmlTree.ts';

/** An opening bracket, then a number and a comma, or a field called x. */
const POINT_IN_CODE =
  /[([{]\s*(?:[-+]?\.?\d[^()[\]{},\n]{0,40},|["'.]?[xy]["']?\s*[:=]|["'][01SE.#]+["'])|Vec(?:tor)?[23]\w{0,3}\s?\(/i;
/** A list or a call that the text ends in, before any point is whole. */
const OPEN_LIST = /(=[^=\n]{0,80}\s*[[{]|\.\w+\()[^\]})]*$/;

/** `name` is the file's, without its ending. */
type Read = (text: string, report: Report, name: string) => Findings;

function importer(id: string, label: string, recognises: Importer['recognises'], read: Read): Importer {
  return {
    id,
    label,
    recognises,
    survey: (text, report, options) => toSurvey(read(text, report, fileStem(options.fileName)), report, options),
  };
}

/** A table of waves, enemies or tower types has numbers in rows too, and must not be taken for points. */
function unlessSheet(read: Read): Read {
  return (text, report, name) => {
    const sheets = delimitedSheets(text, name, kindNamed(name), false).filter(({ kind }) => kind);
    return sheets.length > 0 ? { lists: [], grids: [], stated: {}, sheets } : read(text, report, name);
  };
}

function readXml(text: string, report: Report, name: string): Findings {
  const found = searchTree(xmlTree(text), report, text, name);
  for (const { points } of found.lists) points.forEach(typeProperties);
  return found;
}

function readJson(text: string, report: Report, name: string): Findings {
  let tree: TreeNode;
  try {
    tree = parseJson(text, report);
  } catch (error) {
    // A piece of a list, or an array with f suffixes or factors, starts as JSON does but is code.
    const cause = error instanceof Refusal ? error.message : '';
    const isCode =
      cause.includes('expected the end') ||
      (cause.includes('but found') && !/"\s*:/.test(text) && /[\d.]f|[*#(';]/i.test(text));
    if (isCode) return readCode(text, report);
    throw error;
  }
  return searchTree(tree, report, text, name);
}

function namesColumns(text: string): boolean {
  const head = text.slice(0, HEAD);
  return rowsOf(head, delimiterOf(head), true).some((row) => isHeader(row) && !/[=:{]/.test(row.cells.join('')));
}

function looksLikeCode(text: string): boolean {
  const hasCode = POINT_IN_CODE.test(text) || (text.length < HEAD && OPEN_LIST.test(text));
  return hasCode && (/Vec(tor)?[23]/.test(text) || !namesColumns(text));
}

function readText(text: string, report: Report): Findings {
  const drawn = namesColumns(text) ? undefined : gridInText(text);
  if (drawn && !drawn.grid.misfit) {
    for (const offset of drawn.skipped)
      report.warn(offset, () => 'This line was left out: it is not a row of the grid.');
    return { lists: [], grids: [drawn.grid], stated: {} };
  }
  const points = text.trim().includes('\n') ? undefined : pointsInText(text, 0);
  if (points)
    return {
      lists: [{ name: '', origin: 'line of points', offset: 0, meaning: 'path', points }],
      grids: [],
      stated: {},
    };
  try {
    return readTable(text, report);
  } catch (error) {
    throw drawn?.grid.misfit ?? error;
  }
}

/** In the order to try them. The last takes any text, and says what can be imported if it finds nothing. */
export const homemadeImporters: Importer[] = [
  importer('points-xml', 'XML', looksLikeXml, readXml),
  importer('points-json', 'JSON', looksLikeJson, readJson),
  importer('code', 'Code', looksLikeCode, unlessSheet(readCode)),
  importer('text', 'CSV or text', () => true, unlessSheet(readText)),
];
