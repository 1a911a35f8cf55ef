import { cellAfter, cursorAt, cursorOver, edgeFrom, shifted, type Cell, type Range } from './cursor.ts';
import type { Grid } from './Grid.ts';
import { deleteRows, fillDown, resetCells } from './ranges.ts';
import { activeColumn, commitDraft, dropDraft, lightOption, offeredOptions, openCell, toggleFlag } from './typing.ts';

const ARROWS: Record<string, Cell> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** Where a key leads from a cell, if it is one that moves. */
function destination(grid: Grid, keys: string, from: Cell, pageRows: number): Cell | undefined {
  const { filled } = grid;
  const arrow = ARROWS[keys.replace('Mod+', '')];
  if (arrow && !keys.startsWith('Mod+')) return shifted(from, arrow);
  const within = { ...filled, bottom: Math.max(filled.bottom, from.row) };
  if (arrow) return edgeFrom(from, arrow, within, (cell) => grid.state.table.text(cell) !== '');
  return {
    Home: { ...from, column: 0 },
    End: { ...from, column: filled.right },
    'Mod+Home': { row: 0, column: 0 },
    'Mod+End': { row: filled.bottom, column: filled.right },
    PageUp: { ...from, row: from.row - pageRows },
    PageDown: { ...from, row: Math.min(from.row + pageRows, within.bottom) },
  }[keys];
}

function move(grid: Grid, keys: string, pageRows: number): boolean {
  const { active, far } = grid.state.cursor;
  const extending = keys.includes('Shift+');
  const to = destination(grid, keys.replace('Shift+', ''), extending ? far : active, pageRows);
  // The blank row stays out of a range that began above it, or a fill would add a row that nobody asked for.
  const last = Math.max(active.row, grid.filled.bottom);
  if (to) grid.select(extending ? { active, far: { ...to, row: Math.min(to.row, last) } } : cursorAt(to));
  return to !== undefined;
}

/** Past either end of the table, Tab is the browser's again. */
function tab(grid: Grid, by: 1 | -1): boolean {
  const { cursor, tabbedFrom = cursor.active.column } = grid.state;
  const next = cellAfter(cursor.active, by, grid.bounds);
  if (!next) return false;
  grid.select(cursorAt(next));
  if (next.row === cursor.active.row) grid.store.setState({ tabbedFrom });
  return true;
}

function enter(grid: Grid, by: 1 | -1): void {
  const { cursor, tabbedFrom = cursor.active.column } = grid.state;
  grid.select(cursorAt({ row: cursor.active.row + by, column: tabbedFrom }));
}

function selectRange(grid: Grid, range: Range): void {
  grid.select(cursorOver(range), grid.state.shown);
}

const ACTIONS: Record<string, (grid: Grid) => void> = {
  Enter: (grid) => enter(grid, 1),
  'Shift+Enter': (grid) => enter(grid, -1),
  F2: openCell,
  'Alt+ArrowDown': openCell,
  Space: (grid) => (activeColumn(grid.state).type === 'flag' ? toggleFlag(grid) : openCell(grid)),
  Escape: dropDraft,
  Delete: resetCells,
  Backspace: resetCells,
  'Mod+Delete': deleteRows,
  'Mod+Backspace': deleteRows,
  'Mod+D': fillDown,
  'Mod+A': (grid) => selectRange(grid, grid.filled),
  'Shift+Space': (grid) => selectRange(grid, { ...grid.range, left: 0, right: grid.filled.right }),
  'Mod+Space': (grid) => selectRange(grid, { ...grid.range, top: 0, bottom: grid.filled.bottom }),
};

function pressInDraft(grid: Grid, keys: string): boolean {
  const { draft, tabbedFrom } = grid.state;
  const step = ARROWS[keys]?.row;
  if (keys === 'Escape') dropDraft(grid);
  else if (keys === 'F2') grid.store.setState({ draft: { ...draft!, replaces: !draft!.replaces } });
  else if (keys === 'Mod+Enter') commitDraft(grid, 'range');
  else if (step && offeredOptions(grid.state).length > 0) lightOption(grid, step > 0 ? 1 : -1);
  else if (!/^(Shift\+)?(Enter|Tab)$/.test(keys) && !(keys in ARROWS && draft!.replaces)) return false;
  else if (commitDraft(grid)) {
    grid.store.setState({ tabbedFrom });
    pressKeys(grid, keys);
  }
  return true;
}

/** Does what keys such as `Mod+Shift+ArrowDown` do in a sheet. Answers whether they do anything. */
export function pressKeys(grid: Grid, keys: string, pageRows = 10): boolean {
  if (grid.state.draft) return pressInDraft(grid, keys);
  if (keys === 'Tab' || keys === 'Shift+Tab') return tab(grid, keys === 'Tab' ? 1 : -1);
  ACTIONS[keys]?.(grid);
  return keys in ACTIONS || move(grid, keys, pageRows);
}
