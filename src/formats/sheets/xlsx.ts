import { Unzip, UnzipInflate } from 'fflate';
import { LIMITS } from '../../level/limits.ts';
import { slicesOf } from '../bytes.ts';
import { quote } from '../message.ts';
import { LimitRefusal, Refusal } from '../read/report.ts';
import type { TreeNode } from '../read/tree.ts';
import { isTooLarge, TOO_LARGE } from '../size.ts';
import { localName, parseXmlTree } from '../xml/tree.ts';
import { tidyCell } from './delimited.ts';
import { checkSize, columnLetters, type Row, type Sheet } from './sheet.ts';
import { tablesIn } from './table.ts';
import { kindNamed } from './words.ts';

const WORKBOOK = 'xl/workbook.xml';
const PART = /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/i;
const MOST_BYTES = 2 * LIMITS.fileBytes;
const DAMAGED = 'The workbook is damaged or cut short. Save it again from your spreadsheet program.';

/** A zip lists its files at its end, and names each again where it starts. */
export function isWorkbook(input: Uint8Array | string): input is Uint8Array {
  if (typeof input === 'string' || input[0] !== 0x50 || input[1] !== 0x4b) return false;
  const ends = [input.subarray(0, 2 ** 16), input.subarray(-(2 ** 18))];
  return ends.some((bytes) => /xl\/((_rels\/)?workbook|worksheets\/\w+)\.xml/.test(new TextDecoder().decode(bytes)));
}

/** The sizes that a zip states are not trusted: what comes out is counted. */
function partsOf(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  const zip = new Unzip((file) => {
    if (!PART.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, data, isLast) => {
      if (error) throw error;
      if ((size += data.length) > MOST_BYTES)
        throw new Refusal(`The workbook is past the limit of ${MOST_BYTES / 2 ** 20} MB when unpacked.`);
      text += decoder.decode(data, { stream: !isLast });
      if (isLast) parts.set(file.name.toLowerCase(), text);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  try {
    for (const [slice, isLast] of slicesOf(bytes)) zip.push(slice, isLast);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
  return parts;
}

function parsed(text: string | undefined): TreeNode {
  const local = (name: string, value: string): [string, string] => [localName(name), value];
  try {
    return parseXmlTree(text ?? '', { attribute: local, element: local });
  } catch (error) {
    throw new Refusal(error instanceof LimitRefusal ? error.message : DAMAGED);
  }
}

const attribute = (node: TreeNode, name: string): string =>
  String(node.children.find(({ kind, key }) => kind === 'scalar' && key === name)?.value ?? '');

function elements(node: TreeNode, ...path: string[]): TreeNode[] {
  const step = (nodes: TreeNode[], name: string): TreeNode[] =>
    nodes.flatMap(({ children }) => children.filter(({ kind, key }) => kind === 'object' && key === name));
  return path.reduce(step, [node]);
}

function richText(node: TreeNode): string {
  const text = [...elements(node, 't'), ...elements(node, 'r', 't')].map(({ value }) => value).join('');
  return tidyCell(text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))));
}

/** A formula is never run: its cell has the value that was saved with it. */
function cellText(cell: TreeNode, strings: string[], where: () => string): string {
  const type = attribute(cell, 't');
  const value = String(elements(cell, 'v')[0]?.value ?? '');
  if (type === 'inlineStr') return elements(cell, 'is').map(richText).join('');
  if (value === '' && type !== 'str' && elements(cell, 'f').length > 0)
    throw new Refusal(
      `${where()} has a formula with no saved value. Open the workbook in a spreadsheet program and save it.`,
    );
  if (value === '') return '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return String(value === '1');
  // A spreadsheet shows 15 digits, and so 0.3 where it holds 0.30000000000000004.
  return type === '' || type === 'n' ? String(Number(Number(value).toPrecision(15))) : tidyCell(value);
}

function placeOf(reference: string): { column: number; row: number } | undefined {
  const [, letters, row] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  const column = letters?.split('').reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return column === undefined ? undefined : { column: column - 1, row: Number(row) };
}

function rowsOf(worksheet: TreeNode, name: string, strings: string[], count: (cells: number) => void): Row[] {
  const rows: Row[] = [];
  let number = 0;
  for (const row of elements(worksheet, 'sheetData', 'row')) {
    number = Number(attribute(row, 'r')) || number + 1;
    const cells: string[] = [];
    let at = -1;
    for (const cell of elements(row, 'c')) {
      at = placeOf(attribute(cell, 'r'))?.column ?? at + 1;
      const text = cellText(cell, strings, () => `Cell ${columnLetters(at)}${number} of ${quote(name)}`);
      if (text === '') continue;
      checkSize('columns', at + 1);
      while (cells.length < at) cells.push('');
      cells[at] = text;
    }
    count(cells.length);
    if (cells.length > 0) checkSize('rows', rows.push({ cells, number }));
  }
  const indexOf = new Map(rows.map((row, index) => [row.number, index]));
  // A cell that is merged downwards holds for each of its rows.
  for (const merge of elements(worksheet, 'mergeCells', 'mergeCell')) {
    const [from, to] = attribute(merge, 'ref').split(':').map(placeOf);
    const top = from && indexOf.get(from.row);
    const text = top === undefined ? undefined : rows[top]!.cells[from!.column];
    if (!text || !to) continue;
    for (let index = top! + 1; index < rows.length && rows[index]!.number <= to.row; index++) {
      const { cells } = rows[index]!;
      count(Math.max(1, from!.column - cells.length));
      while (cells.length < from!.column) cells.push('');
      cells[from!.column] = text;
    }
  }
  return rows;
}

/** The tables on the worksheets of an XLSX file, but for hidden ones. */
export function workbookSheets(bytes: Uint8Array, fileName: string): Sheet[] {
  if (isTooLarge(bytes)) throw new Refusal(TOO_LARGE);
  const parts = partsOf(bytes);
  const shared = parts.get('xl/sharedstrings.xml');
  const strings = shared ? elements(parsed(shared), 'si').map(richText) : [];
  const links = elements(parsed(parts.get('xl/_rels/workbook.xml.rels')), 'Relationship');
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]));
  const listed = elements(parsed(parts.get(WORKBOOK)), 'sheets', 'sheet');
  checkSize('worksheets', listed.length);
  const read = new Set<string>();
  let size = 0;
  return listed.flatMap((entry) => {
    const name = attribute(entry, 'name');
    const path = `xl/${targets.get(attribute(entry, 'id'))?.replace(/^\/?xl\//, '')}`.toLowerCase();
    if (/hidden/i.test(attribute(entry, 'state')) || !PART.test(path) || read.has(path)) return [];
    read.add(path);
    const rows = rowsOf(parsed(parts.get(path)), name, strings, (cells) => checkSize('cells', (size += cells)));
    const hint = kindNamed(name) ?? (listed.length === 1 ? kindNamed(fileName) : undefined);
    return tablesIn({ name, source: 'workbook', mark: '.', hint, rows });
  });
}
