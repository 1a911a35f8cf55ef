import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Level } from '../../level/schema.ts';
import { editWithEffects } from '../commands/selection.ts';
import type { Editor } from '../Editor.ts';
import { NOTHING, type Selection } from '../selection.ts';
import { cursorAt, keptIn, rangeOf, type Cell, type Cursor, type Range } from './cursor.ts';
import type { Entry, Refusal, Table } from './table.ts';

/** What is being typed into the active cell. */
export interface Draft {
  text: string;
  /** It began by typing over the cell, so an arrow key ends it rather than moving the caret. */
  replaces: boolean;
  /** The option that Enter would take. */
  lit?: string;
  /** Whether the text narrows the options. */
  narrows: boolean;
}

export interface GridState {
  table: Table;
  cursor: Cursor;
  /** The cell to keep in sight. */
  shown: Cell;
  draft: Draft | null;
  refusal: Refusal | null;
  /** The column in which a run of Tabs began, and to which Enter returns. */
  tabbedFrom?: number;
}

/** `wanted` holds the keys of columns to show even if no row uses them. */
export type TableOf = (level: Level, wanted: ReadonlySet<string>) => Table;

const CORNER: Cell = { row: 0, column: 0 };

/** Every cell, with the blank row at the end in which a new row is typed. */
function boundsOf({ keys, columns }: Table): Range {
  return { top: 0, left: 0, bottom: keys.length, right: columns.length - 1 };
}

/** Where a row and a column are now, or else as near as can be to where they were. */
function find(table: Table, rowKey: string | undefined, columnKey: string | undefined, was: Cell): Cell {
  const row = rowKey === undefined ? -1 : table.keys.indexOf(rowKey);
  const column = table.columns.findIndex(({ key }) => key === columnKey);
  return keptIn(boundsOf(table), { row: row < 0 ? was.row : row, column: column < 0 ? was.column : column });
}

/** A table of the editor's level, with a cursor that leads and follows the editor's selection. */
export class Grid {
  readonly store: StoreApi<GridState>;
  private readonly wanted = new Set<string>();
  private seen: { level: Level; selection: Selection };
  private isLeading = false;

  constructor(
    readonly editor: Editor,
    private readonly tableOf: TableOf,
  ) {
    this.seen = { level: editor.settledLevel, selection: NOTHING };
    const table = this.build();
    this.store = createStore<GridState>(() => ({
      table,
      cursor: cursorAt(CORNER),
      shown: CORNER,
      draft: null,
      refusal: null,
    }));
  }

  get state(): GridState {
    return this.store.getState();
  }

  get range(): Range {
    return rangeOf(this.state.cursor);
  }

  get bounds(): Range {
    return boundsOf(this.state.table);
  }

  /** Every cell but those of the blank row, unless that is all there is. */
  get filled(): Range {
    return { ...this.bounds, bottom: Math.max(0, this.bounds.bottom - 1) };
  }

  /** Follows the editor until the result is called. */
  attach(): () => void {
    const { document, store } = this.editor;
    this.follow();
    return store.subscribe(() =>
      this.editor.document === document ? this.follow() : this.store.setState({ draft: null }),
    );
  }

  select(wanted: Cursor, shown: Cell = wanted.far): void {
    const [active, far] = [keptIn(this.bounds, wanted.active), keptIn(this.bounds, wanted.far)];
    const { table } = this.state;
    this.store.setState({ cursor: { active, far }, shown: keptIn(this.bounds, shown), tabbedFrom: undefined });
    const { kind, ids } = active.row < table.keys.length ? table.selectionAt(active) : NOTHING;
    const { selection } = this.editor.state;
    if (selection.kind !== kind || selection.ids.length !== ids.length || selection.ids[0] !== ids[0])
      this.leading(() => this.editor.select(kind, ids));
  }

  /** Makes one undo step of all the entries, or refuses them all. The cursor then lies `over` those cells. */
  write(label: string, entries: readonly Entry[], over: Cursor = this.state.cursor): boolean {
    const written = this.state.table.write(entries);
    if ('cause' in written) {
      this.refuse(written);
      return false;
    }
    this.store.setState({ draft: null, refusal: null });
    const { columns } = this.state.table;
    this.leading(() => editWithEffects(this.editor, label, written));
    for (const { kind, id } of written.settled) this.editor.document.unnamed.forget(kind, id);
    const moved = (cell: Cell): Cell =>
      find(this.state.table, written.keyOf(cell.row), columns[cell.column]?.key, cell);
    this.select({ active: moved(over.active), far: moved(over.far) }, moved(over.active));
    return true;
  }

  refuse(refusal: Refusal): void {
    const { cell } = refusal;
    this.store.setState({ refusal, ...(cell && { shown: keptIn(this.bounds, cell) }) });
  }

  /** Shows a column, and goes to it. */
  addColumn(key: string): void {
    this.wanted.add(key);
    this.showLevel();
    this.select(cursorAt(find(this.state.table, undefined, key, this.state.cursor.active)));
  }

  private leading(change: () => void): void {
    this.isLeading = true;
    try {
      change();
    } finally {
      this.isLeading = false;
    }
  }

  private build(): Table {
    const table = this.tableOf(this.seen.level, this.wanted);
    // A column stays once it has been shown, or it would go from under the hand that clears its last cell.
    for (const { key } of table.columns) this.wanted.add(key);
    return table;
  }

  private follow(): void {
    const before = this.seen;
    const { selection } = this.editor.state;
    const level = this.editor.settledLevel;
    this.seen = { level, selection };
    if (level !== before.level) this.showLevel();
    if (this.isLeading || (selection === before.selection && level === before.level)) return;
    const { table, cursor } = this.state;
    const rows = table.rowsOf(selection);
    if (rows.length === 0 || rows.includes(cursor.active.row)) return;
    const cell = { row: rows[0]!, column: cursor.active.column };
    this.store.setState({ cursor: cursorAt(cell), shown: cell, draft: null });
  }

  private showLevel(): void {
    const { table, cursor, draft } = this.state;
    const next = this.build();
    const key = table.keys[cursor.active.row];
    const moved = (cell: Cell): Cell => find(next, table.keys[cell.row], table.columns[cell.column]?.key, cell);
    const active = moved(cursor.active);
    this.store.setState({
      table: next,
      refusal: null,
      cursor: { active, far: moved(cursor.far) },
      // What was typed for a row that has gone must not land in another.
      draft: next.keys[active.row] === key ? draft : null,
    });
  }
}
