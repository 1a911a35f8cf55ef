import { fileStem } from '../import/fileNames.ts';
import type { Importer } from '../import/survey.ts';
import { parseJson } from '../json/parse.ts';
import { Refusal, Report, unlessRefused } from '../read/report.ts';
import type { TreeNode } from '../read/tree.ts';
import { delimitedSheets } from '../sheets/delimited.ts';
import { kindNamed } from '../sheets/words.ts';
import { languageByEnding } from './code/languages.ts';
import { readCode } from './code/read.ts';
import type { Findings } from './findings.ts';
import { gridsInText } from './grid/inText.ts';
import { isReadable } from './grid/rows.ts';
import { toSurvey } from './survey.ts';
import { HEAD, looksLikeJson, looksLikeXml } from './syntax.ts';
import { namesColumns } from './table/rows.ts';
import { readText } from './text.ts';
import { typeProperties } from './tree/points.ts';
import { searchTree } from './tree/search.ts';
import { xmlTree } from './tree/xmlTree.ts';

const POINTS_IN_CODE = [
  /[([{]\s*[-+]?\.?\d[^()[\]{},\n]{0,40},/, // (2,
  /[([{]\s*["'.]?[xy]["']?\s*[:=]/i, // {x:
  /[([{]\s*["'][^"'\n]{1,1030}["']\s*,/, // ["S##.",
  /Vec(?:tor)?[23]\w{0,3}\s?\(/i,
];
// Lines that only a program has.
const DECLARATION =
  /^[ \t]{0,80}(?:const|let|var|local|export|public|private|static|func|function|def) [^\n,;\t]{1,80}[=(]/m;
const LONG_TEXT = /^[ \t]{0,80}[\w.]{1,80} ?= ?(?:"""|'''|`|\[\[)/m;
/** A list or a call that the text ends in, before any point is whole. */
const OPEN_LIST = /(=[^=\n]{0,80}\s*[[{]|\.\w+\()[^\]})]*$/;

type Read = (text: string, report: Report, fileName: string) => Findings;

function importer(id: string, label: string, recognises: Importer['recognises'], read: Read): Importer {
  return {
    id,
    label,
    recognises,
    survey: (text, report, options) =>
      toSurvey({ ...read(text, report, options.fileName ?? ''), text }, report, options),
  };
}

/** A table of waves, enemies or tower types has numbers in rows too, and must not be taken for points. */
function unlessSheet(read: Read): Read {
  return (text, report, fileName) => {
    const name = fileStem(fileName);
    const sheets = delimitedSheets(text, name, kindNamed(name), false).filter(({ kind }) => kind);
    return sheets.length > 0 ? { lists: [], grids: [], stated: {}, sheets } : read(text, report, fileName);
  };
}

function readXml(text: string, report: Report, fileName: string): Findings {
  const found = searchTree(xmlTree(text), report, text, fileStem(fileName));
  for (const { points } of found.lists) points.forEach(typeProperties);
  return found;
}

function readJson(text: string, report: Report, fileName: string): Findings {
  let tree: TreeNode;
  try {
    tree = parseJson(text, report);
  } catch (error) {
    if (error instanceof Refusal && isCodeLikeJson(text, error.message)) return readCode(text, report, fileName);
    throw error;
  }
  return searchTree(tree, report, text, fileStem(fileName));
}

/** A piece of a list, or an array with f suffixes or factors, starts as JSON does. */
function isCodeLikeJson(text: string, fault: string): boolean {
  const hasFields = /"\s*:/.test(text);
  const hasSignsOfCode = /[\d.]f|[*#(';]/i.test(text);
  return fault.includes('expected the end') || (fault.includes('but found') && !hasFields && hasSignsOfCode);
}

function hasStatement(text: string): boolean {
  return DECLARATION.test(text) || LONG_TEXT.test(text);
}

function looksLikeCode(text: string): boolean {
  if (hasStatement(text)) return true;
  const hasCode = POINTS_IN_CODE.some((form) => form.test(text)) || (text.length < HEAD && OPEN_LIST.test(text));
  return hasCode && (/Vec(tor)?[23]/.test(text) || !namesColumns(text));
}

/** With no statement in it, a text that has a bracket or two may still be a sheet, or a grid with notes around it. */
function readLikelyCode(text: string, report: Report, fileName: string): Findings {
  if (hasStatement(text) || languageByEnding(fileName)) return readCode(text, report, fileName);
  const isDrawn = gridsInText(text).grids.some(isReadable);
  const isText = isDrawn && !unlessRefused(() => readCode(text, new Report(), fileName))?.grids.length;
  return unlessSheet(isText ? readText : readCode)(text, report, fileName);
}

/** In the order to try them. The last takes any text, and says what can be imported if it finds nothing. */
export const homemadeImporters: Importer[] = [
  importer('points-xml', 'XML', looksLikeXml, readXml),
  importer('points-json', 'JSON', looksLikeJson, readJson),
  importer('code', 'Code', looksLikeCode, readLikelyCode),
  importer(
    'text',
    'CSV or text',
    () => true,
    (text, report, fileName) => (languageByEnding(fileName) ? readCode : unlessSheet(readText))(text, report, fileName),
  ),
];
