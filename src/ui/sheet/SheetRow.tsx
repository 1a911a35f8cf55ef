import { ChevronDown, Plus } from 'lucide';
import type { ReactElement } from 'react';
import { holds, rangeOf, type Cell, type Range } from '../../editor/sheet/cursor.ts';
import type { Grid, GridState } from '../../editor/sheet/Grid.ts';
import { shownText } from '../../editor/sheet/table.ts';
import { openCell } from '../../editor/sheet/typing.ts';
import { Icon } from '../primitives/Icon.tsx';
import { useSession } from '../session/context.ts';
import { CellEditor } from './CellEditor.tsx';
import { CellMark, ItemMark } from './CellMark.tsx';
import { ROW_HEIGHT } from './layout.ts';

interface Props {
  grid: Grid;
  state: GridState;
  row: number;
  /** The cells that the fill handle would fill if it were let go. */
  filling: Range | undefined;
  refusalId: string;
}

export const cellId = ({ row, column }: Cell): string => `sheet-cell-${row}-${column}`;

const isSame = (a: Cell, b: Cell | undefined): boolean => a.row === b?.row && a.column === b.column;

function SheetCell({ grid, state, row, column: index, filling, refusalId }: Props & { column: number }): ReactElement {
  const { project } = useSession();
  const { table, cursor, draft, refusal } = state;
  const [cell, column, range] = [{ row, column: index }, table.columns[index]!, rangeOf(cursor)];
  const [text, isActive, isThere] = [shownText(table, cell), isSame(cell, cursor.active), row < table.keys.length];
  const named = isThere && column.key === 'name' ? table.selectionAt(cell) : undefined;
  return (
    <div
      id={cellId(cell)}
      role="gridcell"
      aria-colindex={index + 2}
      aria-selected={holds(range, cell)}
      data-type={column.type}
      data-active={isActive || undefined}
      data-repeats={table.repeats?.(cell) || undefined}
      data-filling={(filling && holds(filling, cell)) || undefined}
      data-refused={isSame(cell, refusal?.cell) || undefined}
    >
      {named && <ItemMark level={table.level} kind={named.kind} id={named.ids[0]!} />}
      <CellMark level={table.level} column={column} text={text} />
      <span className="clip-text">{text}</span>
      {project && (named?.kind === 'enemy' || named?.kind === 'towerType') && (
        <project.OwnerMark kind={named.kind} id={named.ids[0]!} />
      )}
      {isActive && !draft && column.options && (
        <span className="sheet-arrow" onClick={() => openCell(grid)}>
          <Icon icon={ChevronDown} size={14} />
        </span>
      )}
      {isActive && draft && <CellEditor grid={grid} state={state} refusalId={refusalId} />}
      {isThere && !draft && isSame(cell, { row: range.bottom, column: range.right }) && (
        <span className="fill-handle" title="Drag to fill" />
      )}
    </div>
  );
}

export function SheetRow(props: Props): ReactElement {
  const { state, row } = props;
  const { table } = state;
  const { top, bottom } = rangeOf(state.cursor);
  const isThere = row < table.keys.length;
  return (
    <div
      role="row"
      aria-rowindex={row + 2}
      data-continued={table.repeats?.({ row: row + 1, column: 0 }) || undefined}
      style={{ top: (row + 1) * ROW_HEIGHT }}
    >
      <div
        role="rowheader"
        aria-colindex={1}
        data-lit={(row >= top && row <= bottom) || undefined}
        title={isThere ? undefined : 'Type or paste in this row to add one'}
      >
        {isThere ? row + 1 : <Icon icon={Plus} size={13} />}
        {!isThere && <span className="unseen">New row</span>}
      </div>
      {table.columns.map(({ key }, column) => (
        <SheetCell key={key} {...props} column={column} />
      ))}
    </div>
  );
}
