import { decimalMarkIn, textCell, type DecimalMark, type Parsed } from '../../formats/sheets/cellText.ts';
import { PROPERTY_KEY } from '../../formats/sheets/columnKinds.ts';
import { propertyColumn, propertyColumns, type CellContext, type Column } from '../../formats/sheets/columns.ts';
import { listOf, referenceTo } from '../../formats/sheets/references.ts';
import type { Level, Properties } from '../../level/schema.ts';
import { readSum } from '../sums.ts';
import type { Entry, Option, TableColumn } from './table.ts';

/** A column of the sheet formats, as a table has it. */
export interface Field<Item> extends TableColumn {
  column: Column<Item>;
}

function optionsOf<Item>({ kind, refers, choices }: Column<Item>, level: Level): Option[] | undefined {
  if (kind !== 'reference' || !refers) return choices?.map((text) => ({ text }));
  return listOf(level, refers).map(({ id, name }) => {
    const text = referenceTo(id, level, refers);
    return { text: textCell(text), alias: text === id ? name || id : id };
  });
}

const TYPES = {
  text: 'text',
  list: 'text',
  property: 'text',
  number: 'number',
  flag: 'flag',
  choice: 'choice',
  reference: 'choice',
} as const;

function areNumbers(items: readonly { properties?: Properties | undefined }[], name: string): boolean {
  const values = items.map(({ properties }) => properties?.[name]).filter((value) => value !== undefined);
  return values.length > 0 && values.every((value) => typeof value === 'number');
}

interface Subject<Item> {
  level: Level;
  items: readonly Item[];
  wanted: ReadonlySet<string>;
  /** Tells its keys from those of another kind of item in the same table. */
  prefix?: string;
}

/** The columns of one kind of item with those of its properties, by whether they are in use or wanted. */
export function fieldsOf<Item extends { properties?: Properties | undefined }>(
  columns: readonly Column<Item>[],
  { level, items, wanted, prefix = '' }: Subject<Item>,
): { shown: Field<Item>[]; hidden: Field<Item>[] } {
  const asked = [...wanted]
    .filter((key) => key.startsWith(prefix + PROPERTY_KEY))
    .map((key) => propertyColumn<Item>(key.slice((prefix + PROPERTY_KEY).length)));
  const byKey = new Map([...columns, ...asked, ...propertyColumns(items)].map((column) => [column.key, column]));
  const fields = [...byKey.values()].map((column): Field<Item> => {
    const { key, header, unit, kind } = column;
    const refers = kind === 'reference' ? column.refers : undefined;
    const fileHeader = kind === 'property' ? `Property: ${textCell(header)}` : undefined;
    const options = optionsOf(column, level);
    const type = kind === 'property' && areNumbers(items, header) ? 'number' : TYPES[kind];
    return { column, key: prefix + key, header, fileHeader, unit, refers, type, options };
  });
  // Everything has an id, so having one is no sign of use.
  const isShown = ({ key, column }: Field<Item>): boolean =>
    column.isBasic || wanted.has(key) || (column.key !== 'id' && items.some(column.isUsed));
  return { shown: fields.filter(isShown), hidden: fields.filter((field) => !isShown(field)) };
}

/** The decimal mark of pasted numbers, where those that can be read in only one way agree on it. */
export function decimalMarkOf(entries: readonly Entry[], columns: readonly TableColumn[]): DecimalMark | undefined {
  const marks = new Set(
    entries.flatMap(({ column, text }) => (columns[column]!.type === 'number' && decimalMarkIn(text.trim())) || []),
  );
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** A number may be a sum. An empty cell gives the file's default or, where that is none or would send nobody, what a `fresh` item has. */
export function writeCell<Item>(
  { column, type }: Field<Item>,
  item: Item,
  text: string,
  context: CellContext & { fresh: Item },
): Parsed<Item> {
  const sum = type === 'number' ? readSum(text) : undefined;
  if (sum && 'refusal' in sum) return { refusal: `${sum.refusal}.` };
  if (sum) return column.write(item, String(sum.value), { ...context, mark: '.' });
  const written = column.write(item, text, context);
  if (text.trim() !== '' || ('value' in written && column.kind !== 'reference')) return written;
  return column.write(item, column.read(context.fresh, context), { level: context.level });
}
