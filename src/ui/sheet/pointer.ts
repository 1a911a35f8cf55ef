import type { PointerEvent as ReactPointerEvent } from 'react';
import { cursorAt, holds, type Cell, type Cursor } from '../../editor/sheet/cursor.ts';
import type { Grid } from '../../editor/sheet/Grid.ts';
import { fillTo } from '../../editor/sheet/ranges.ts';
import { leaveDraft } from '../../editor/sheet/typing.ts';
import { trackPointer, type Tracker } from '../primitives/trackPointer.ts';
import { cellAtPoint } from './layout.ts';

export interface Surface {
  grid: Grid;
  scroller: HTMLElement;
  widths: readonly number[];
}

const SCROLL_MS = 60;

/** The cell or header that an event is on. A header has -1 for the row or the column that it lacks. */
export function placeOf({ target }: { target: EventTarget }): Cell | undefined {
  const place = target instanceof Element ? target.closest('[aria-colindex]') : null;
  const row = place?.closest('[aria-rowindex]');
  if (!place || !row) return undefined;
  return {
    row: Number(row.getAttribute('aria-rowindex')) - 2,
    column: Number(place.getAttribute('aria-colindex')) - 2,
  };
}

/** Tells of the cell under a drag, and goes on telling while the pointer rests, so that an edge keeps scrolling. */
function dragOver(press: ReactPointerEvent, surface: Surface, over: (cell: Cell) => void, end?: Tracker['end']): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  trackPointer(press, {
    move(_, { clientX, clientY }) {
      const tell = (): void => over(cellAtPoint(surface.scroller, surface.widths, clientX, clientY));
      clearInterval(timer);
      timer = setInterval(tell, SCROLL_MS);
      tell();
    },
    end(outcome) {
      clearInterval(timer);
      end?.(outcome);
    },
  });
}

/** A press on a header takes its whole row or column. */
export function pressPlace(press: ReactPointerEvent, surface: Surface, place: Cell): void {
  const { grid } = surface;
  leaveDraft(grid);
  const { filled } = grid;
  const [isColumn, isRow] = [place.row < 0, place.column < 0];
  const from = press.shiftKey ? grid.state.cursor.active : place;
  const active = { row: isColumn ? 0 : from.row, column: isRow ? 0 : from.column };
  const reaching = ({ row, column }: Cell): Cursor => ({
    active,
    far: {
      row: isColumn ? filled.bottom : Math.min(row, Math.max(active.row, filled.bottom)),
      column: isRow ? filled.right : column,
    },
  });
  const { shown } = grid.state;
  const reach = (cell: Cell): void =>
    grid.select(reaching(cell), { row: isColumn ? shown.row : cell.row, column: isRow ? shown.column : cell.column });

  // A context menu is about the range that it opens on.
  if (press.button !== 0 && holds(grid.range, reaching(place).far) && holds(grid.range, active)) return;
  // A finger that drags scrolls.
  if (press.pointerType === 'touch')
    return trackPointer(press, { move() {}, end: (outcome) => outcome === 'click' && reach(place) });
  if (isColumn || isRow || press.shiftKey) reach(place);
  else grid.select(cursorAt(place));
  dragOver(press, surface, reach);
}

/** `preview` hears of the row that the fill would reach. */
export function pressFillHandle(press: ReactPointerEvent, surface: Surface, preview: (row?: number) => void): void {
  const { grid } = surface;
  let reached = grid.range.bottom;
  const over = ({ row }: Cell): void => {
    reached = Math.max(0, row);
    preview(reached);
    grid.store.setState({ shown: { row: reached, column: grid.range.right } });
  };
  dragOver(press, surface, over, (outcome) => {
    preview(undefined);
    if (outcome === 'drop') fillTo(grid, reached);
  });
}
