import type { Referent } from '../../formats/sheets/references.ts';
import { shortNumbers } from '../../formats/sheets/shortNumbers.ts';
import type { NamedItemKind } from '../../level/edits/items.ts';
import type { Edited, Selection } from '../../level/kinds/definition.ts';
import type { Level } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import type { Cell } from './cursor.ts';

/** One of the few texts that a cell can hold. It can also be typed by its `alias`. */
export interface Option {
  text: string;
  alias?: string;
}

export interface TableColumn {
  key: string;
  header: string;
  /** How the import knows a property from a field of the same name. */
  fileHeader?: string | undefined;
  unit?: string | undefined;
  type: 'text' | 'number' | 'choice' | 'flag';
  /** What its cells name. */
  refers?: Referent | undefined;
  options?: readonly Option[] | undefined;
}

/** A text for a cell. An empty one asks for the default, and a row past the last is a new one. */
export interface Entry extends Cell {
  text: string;
}

export interface Refusal {
  cell?: Cell;
  cause: string;
}

export interface Written extends Edited {
  /** What a row of the entries has for its key afterwards. */
  keyOf(row: number): string | undefined;
  /** The items whose ids were typed, or made from the name of a new row. No later name changes those. */
  settled: { kind: NamedItemKind; id: string }[];
}

/** One version of a level as rows of text. */
export interface Table {
  level: Level;
  columns: readonly TableColumn[];
  /** The columns that no row uses and nobody has asked for. */
  hidden: readonly TableColumn[];
  /** What can be given a property. Its column's key is the `prefix` and the property's name. */
  owners: readonly { noun: string; prefix: string }[];
  /** One for each row, by which it is known through an edit. */
  keys: readonly string[];
  text(cell: Cell): string;
  /** Whether the cell shows a value that belongs to a row above as well. */
  repeats?(cell: Cell): boolean;
  /** What the inspector and the map should show for a cell. */
  selectionAt(cell: Cell): Selection;
  /** The rows that show a selection. */
  rowsOf(selection: Selection): number[];
  /** Takes all the entries, or none. */
  write(entries: readonly Entry[]): Written | Refusal;
  duplicate(editor: Editor, rows: readonly number[]): void;
  remove(editor: Editor, rows: readonly number[]): void;
}

/** A number is shown rounded, and is edited and copied in full. */
export function shownText(table: Table, cell: Cell): string {
  return table.columns[cell.column]!.type === 'number' ? shortNumbers(table.text(cell)) : table.text(cell);
}

/** As in `Row 3, Count: It must be a whole number. Nothing was changed.` */
export function refusalText({ columns }: Table, { cell, cause }: Refusal): string {
  return `${cell ? `Row ${cell.row + 1}, ${columns[cell.column]!.header}: ` : ''}${cause} Nothing was changed.`;
}
