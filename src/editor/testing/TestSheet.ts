import type { SheetKind } from '../../formats/sheets/columns.ts';
import type { Level } from '../../level/schema.ts';
import { copiedText, pasteCells } from '../sheet/clipboard.ts';
import type { Grid } from '../sheet/Grid.ts';
import { gridOf } from '../sheet/grids.ts';
import { pressKeys } from '../sheet/keys.ts';
import { refusalText } from '../sheet/table.ts';
import { typeText } from '../sheet/typing.ts';
import { TestEditor } from './TestEditor.ts';

/** A sheet driven as a hand would. A cell is named by its header and its row, counted from 1. */
export class TestSheet {
  readonly editor: TestEditor;
  readonly grid: Grid;

  constructor(kind: SheetKind, level?: Level) {
    this.editor = new TestEditor(level);
    this.grid = gridOf(this.editor, kind);
    this.grid.attach();
  }

  get level() {
    return this.editor.level;
  }

  get steps() {
    return this.editor.state.past.length;
  }

  get notice() {
    return this.editor.chrome.getState().notice?.text;
  }

  get refusal() {
    const { table, refusal } = this.grid.state;
    return refusal && refusalText(table, refusal);
  }

  get headers() {
    return this.grid.state.table.columns.map(({ header }) => header);
  }

  /** As `Count 2`, or `Count 2:Delay 3` for a range. */
  get place() {
    const { active, far } = this.grid.state.cursor;
    return [...new Set([active, far].map(({ row, column }) => `${this.headers[column]} ${row + 1}`))].join(':');
  }

  /** The cells of each row under these headers, parted by spaces. */
  rows(...headers: string[]) {
    const { table } = this.grid.state;
    return table.keys.map((_, row) =>
      headers.map((header) => table.text({ row, column: this.headers.indexOf(header) })).join(' '),
    );
  }

  select(place: string) {
    const [active, far = active] = place.split(':').map((cell) => {
      const [, header, row] = /^(.*) (\d+)$/.exec(cell)!;
      if (!this.headers.includes(header!)) throw new Error(`There is no column ${header}.`);
      return { row: Number(row) - 1, column: this.headers.indexOf(header!) };
    });
    this.grid.select({ active: active!, far: far! });
    return this;
  }

  press(...keys: string[]) {
    for (const key of keys) pressKeys(this.grid, key);
    return this;
  }

  type(text: string, ...keys: string[]) {
    typeText(this.grid, text);
    return this.press(...keys);
  }

  paste(text: string) {
    pasteCells(this.grid, text);
    return this;
  }

  copy() {
    return copiedText(this.grid);
  }
}
