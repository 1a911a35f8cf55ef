import { cellsOf, type Cell } from './cursor.ts';
import type { Grid, GridState } from './Grid.ts';
import type { Option, TableColumn } from './table.ts';

export function activeColumn({ table, cursor }: GridState): TableColumn {
  return table.columns[cursor.active.column]!;
}

/** The options that a text may mean: any that it spells out, then those that it begins, then the rest that hold it. */
function matching(options: readonly Option[], typed: string): Option[] {
  const wanted = typed.trim().toLowerCase();
  const tests = [
    (name: string) => name === typed,
    (name: string) => name.toLowerCase() === wanted,
    (name: string) => name.toLowerCase().startsWith(wanted),
    (name: string) => name.toLowerCase().includes(wanted),
  ];
  return [...new Set(tests.flatMap((test) => options.filter(({ text, alias = text }) => test(text) || test(alias))))];
}

/** What the list under the active cell offers. */
export function offeredOptions(state: GridState): readonly Option[] {
  const { options = [] } = activeColumn(state);
  return state.draft?.narrows ? matching(options, state.draft.text) : options;
}

/** Opens the active cell with its text. */
export function openCell(grid: Grid): void {
  const text = grid.state.table.text(grid.state.cursor.active);
  const lit = activeColumn(grid.state).options?.find((option) => option.text === text)?.text;
  grid.store.setState({
    draft: { text, replaces: false, lit, narrows: false },
    shown: { ...grid.state.cursor.active },
  });
}

/** Sets the text being typed. If the cell was not open, the text takes the place of its own. */
export function typeText(grid: Grid, text: string): void {
  const { options = [] } = activeColumn(grid.state);
  const narrows = text.trim() !== '';
  const lit = narrows ? matching(options, text)[0]?.text : undefined;
  const { draft, cursor } = grid.state;
  grid.store.setState({
    draft: { text, replaces: draft?.replaces ?? true, lit, narrows },
    shown: { ...cursor.active },
    refusal: null,
  });
}

export function lightOption(grid: Grid, by: 1 | -1): void {
  const options = offeredOptions(grid.state);
  const { draft } = grid.state;
  const place = options.findIndex(({ text }) => text === draft?.lit);
  const next = options.at(place < 0 ? Math.min(by, 0) : (place + by) % options.length);
  if (draft && next) grid.store.setState({ draft: { ...draft, lit: next.text } });
}

export function dropDraft(grid: Grid): void {
  grid.store.setState({ draft: null, refusal: null });
}

export function enterText(grid: Grid, text: string, cells: readonly Cell[] = [grid.state.cursor.active]): boolean {
  const label = `Change ${cells.length > 1 ? 'cells' : activeColumn(grid.state).header.toLowerCase()}`;
  return grid.write(
    label,
    cells.map((cell) => ({ ...cell, text })),
  );
}

/** Hands over what was typed, to the active cell or to all that are selected. A refused text stays to be corrected. */
export function commitDraft(grid: Grid, to: 'cell' | 'range' = 'cell'): boolean {
  const { draft, table, cursor } = grid.state;
  if (!draft) return true;
  const text = draft.lit ?? draft.text;
  if (to === 'range') return enterText(grid, text, cellsOf(grid.range));
  if (text !== table.text(cursor.active)) return enterText(grid, text);
  dropDraft(grid);
  return true;
}

/** The focus has gone elsewhere, so a refused text cannot stay. Its refusal does. */
export function leaveDraft(grid: Grid): void {
  if (!commitDraft(grid)) grid.store.setState({ draft: null });
}

/** Turns yes to no or no to yes, in every selected cell of the active column. */
export function toggleFlag(grid: Grid): void {
  const { table, cursor } = grid.state;
  const { column } = cursor.active;
  const other = activeColumn(grid.state).options!.find(({ text }) => text !== table.text(cursor.active))!;
  enterText(grid, other.text, cellsOf({ ...grid.range, left: column, right: column }));
}
