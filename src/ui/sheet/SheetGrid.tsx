import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { CSSProperties, KeyboardEvent, MouseEvent, PointerEvent, ReactElement } from 'react';
import { useStore } from 'zustand';
import { rangeOf, type Cell } from '../../editor/sheet/cursor.ts';
import type { Grid } from '../../editor/sheet/Grid.ts';
import { fillTo } from '../../editor/sheet/ranges.ts';
import { openCell } from '../../editor/sheet/typing.ts';
import { attachClipboard } from './clipboard.ts';
import { pressKey } from './keyboard.ts';
import { ROW_HEADER_WIDTH, ROW_HEIGHT, scrollToCell, widthsOf } from './layout.ts';
import { placeOf, pressFillHandle, pressPlace } from './pointer.ts';
import { cellId, SheetRow } from './SheetRow.tsx';

interface Props {
  grid: Grid;
  label: string;
  refusalId: string;
}

const isOn = ({ target }: MouseEvent, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Only the rows in sight are in the page, and the active one, which has the field. */
export function SheetGrid({ grid, label, refusalId }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  /** After Escape, Tab leaves the sheet. */
  const escaped = useRef(false);
  const [fillRow, setFillRow] = useState<number>();
  const state = useStore(grid.store);
  const { table, cursor, shown } = state;
  const range = rangeOf(cursor);
  const widths = useMemo(() => widthsOf(table), [table]);
  const filling =
    fillRow === undefined
      ? undefined
      : { ...range, top: Math.min(range.top, fillRow), bottom: Math.max(range.bottom, fillRow) };
  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoized by a compiler
  const rows = useVirtualizer({
    count: Math.max(table.keys.length, fillRow ?? 0) + 1,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: ROW_HEIGHT,
    overscan: 4,
  });
  const inPage = [...new Set([...rows.getVirtualItems().map(({ index }) => index), cursor.active.row])];

  useLayoutEffect(() => grid.attach(), [grid]);
  useLayoutEffect(() => attachClipboard(grid, scroller.current!), [grid]);
  const reveal = useEffectEvent((cell: Cell) => scrollToCell(scroller.current!, widths, cell));
  useLayoutEffect(() => reveal(shown), [shown]);

  const keyDown = (event: KeyboardEvent): void => {
    const isLeaving = escaped.current && event.key === 'Tab';
    if (event.key !== 'Shift') escaped.current = event.key === 'Escape' && !grid.state.draft;
    if (!isLeaving) pressKey(event, grid, Math.max(1, Math.floor(scroller.current!.clientHeight / ROW_HEIGHT) - 2));
  };
  const pointerDown = (press: PointerEvent): void => {
    const [surface, place] = [{ grid, scroller: scroller.current!, widths }, placeOf(press)];
    escaped.current = false;
    if (isOn(press, '.fill-handle')) pressFillHandle(press, surface, setFillRow);
    else if (place && !isOn(press, 'input')) pressPlace(press, surface, place);
  };
  const doubleClick = (event: MouseEvent): void => {
    if (isOn(event, '.fill-handle')) fillTo(grid, grid.filled.bottom);
    else if (isOn(event, '[role=gridcell]') && !grid.state.draft) openCell(grid);
  };

  const sizes = {
    '--row': `${ROW_HEIGHT}px`,
    '--row-header': `${ROW_HEADER_WIDTH}px`,
    '--columns': widths.map((width) => `${width}px`).join(' '),
  };
  return (
    <div
      ref={scroller}
      className="sheet-grid"
      style={sizes as CSSProperties}
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-multiselectable
      aria-rowcount={table.keys.length + 2}
      aria-colcount={table.columns.length + 1}
      aria-activedescendant={cellId(cursor.active)}
      onKeyDown={keyDown}
      onPointerDown={pointerDown}
      onDoubleClick={doubleClick}
    >
      <div role="rowgroup" style={{ height: rows.getTotalSize() }}>
        <div role="row" aria-rowindex={1}>
          <div role="columnheader" aria-colindex={1} title="Select all">
            <span className="unseen">Row</span>
          </div>
          {table.columns.map(({ key, header, unit, type }, column) => (
            <div
              key={key}
              role="columnheader"
              aria-colindex={column + 2}
              data-type={type}
              data-lit={(column >= range.left && column <= range.right) || undefined}
            >
              <span className="clip-text">
                {header} {unit && <span className="sheet-unit">{unit}</span>}
              </span>
            </div>
          ))}
        </div>
        {inPage
          .sort((a, b) => a - b)
          .map((row) => (
            <SheetRow key={row} grid={grid} state={state} row={row} filling={filling} refusalId={refusalId} />
          ))}
      </div>
    </div>
  );
}
