import { CircleAlert, CopyPlus, Maximize2, Minimize2, Plus, Trash2 } from 'lucide';
import { Tabs } from 'radix-ui';
import { useEffect, useId, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Grid } from '../../editor/sheet/Grid.ts';
import { gridOf } from '../../editor/sheet/grids.ts';
import { addRow, deleteRows, duplicateRows, selectedRows } from '../../editor/sheet/ranges.ts';
import { refusalText } from '../../editor/sheet/table.ts';
import type { SheetKind } from '../../formats/sheets/columns.ts';
import { useChrome, useEditor } from '../editorContext.ts';
import { Button, type ButtonProps } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Toast } from '../shell/Toast.tsx';
import { AddColumn } from './AddColumn.tsx';
import { FileActions } from './FileActions.tsx';
import { focusSheet } from './keyboard.ts';
import { SheetGrid } from './SheetGrid.tsx';
import { SheetMenu } from './SheetMenu.tsx';
import './sheetGrid.css';
import './sheets.css';

const TITLES: Record<SheetKind, string> = { waves: 'Waves', enemies: 'Enemies', towerTypes: 'Tower types' };

/** A button after which the keys go on working the cells. */
function Action({ run, ...button }: ButtonProps & { run: () => void }): ReactElement {
  const click = (): void => {
    focusSheet();
    run();
  };
  return <Button look="icon" tipSide="top" {...button} onClick={click} />;
}

function RowActions({ grid }: { grid: Grid }): ReactElement {
  const disabled = useStore(grid.store, () => selectedRows(grid).length === 0);
  return (
    <>
      <Action look="quiet" icon={Plus} label="Add row" run={() => addRow(grid)} />
      <AddColumn grid={grid} />
      <Action icon={CopyPlus} label="Duplicate rows" disabled={disabled} run={() => duplicateRows(grid)} />
      <Action icon={Trash2} label="Delete rows" keys="Mod+Delete" disabled={disabled} run={() => deleteRows(grid)} />
    </>
  );
}

function RefusalLine({ grid, id }: { grid: Grid; id: string }): ReactElement {
  const text = useStore(grid.store, ({ table, refusal }) => refusal && refusalText(table, refusal));
  return (
    <p id={id} role="alert" className="sheet-refusal error">
      {text && <Icon icon={CircleAlert} size={14} />}
      {text}
    </p>
  );
}

/** The three sheets, with their tabs underneath as a spreadsheet has them. */
export function Sheets(): ReactElement {
  const editor = useEditor();
  const kind = useChrome((chrome) => chrome.sheet) ?? 'waves';
  const [isLarge, setLarge] = useState(false);
  const refusalId = useId();
  const grid = gridOf(editor, kind);
  useEffect(() => {
    // Someone who walks the tabs by their arrow keys stays among them.
    if (!document.activeElement?.matches('[role=tab]:focus-visible')) focusSheet();
  }, [kind]);
  // The answer to "How hard is it?" is shown in the inspector.
  useEffect(
    () => editor.chrome.subscribe((now, before) => now.showsDifficulty !== before.showsDifficulty && setLarge(false)),
    [editor],
  );
  return (
    <Tabs.Root
      className="sheets"
      data-large={isLarge || undefined}
      value={kind}
      onValueChange={(sheet) => editor.chrome.setState({ sheet: sheet as SheetKind })}
    >
      <Tabs.Content key={kind} value={kind} tabIndex={undefined}>
        <SheetMenu grid={grid}>
          <SheetGrid grid={grid} label={TITLES[kind]} refusalId={refusalId} />
        </SheetMenu>
      </Tabs.Content>
      <div className="sheet-bar">
        <Tabs.List aria-label="Sheets">
          {Object.entries(TITLES).map(([value, title]) => (
            <Tabs.Trigger key={value} value={value} className="button quiet" onClick={focusSheet}>
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <span className="divider" />
        <RowActions grid={grid} />
        <RefusalLine grid={grid} id={refusalId} />
        <FileActions kind={kind} title={TITLES[kind]} />
        <Action
          icon={isLarge ? Minimize2 : Maximize2}
          label={isLarge ? 'Show the map again' : 'Fill the window'}
          run={() => setLarge(!isLarge)}
        />
      </div>
      {isLarge && <Toast />}
    </Tabs.Root>
  );
}
