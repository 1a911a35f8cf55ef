import { ArrowDownToLine, ClipboardPaste, Copy, CopyPlus, Eraser, Scissors, Trash2, type IconNode } from 'lucide';
import { ContextMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { Command, CommandGroup } from '../../editor/commands/command.ts';
import { copiedText, pasteCells } from '../../editor/sheet/clipboard.ts';
import type { Grid } from '../../editor/sheet/Grid.ts';
import { deleteRows, duplicateRows, fillDown, resetCells, selectedRows } from '../../editor/sheet/ranges.ts';
import { CommandMenu } from '../primitives/CommandMenu.tsx';

function groupsFor(grid: Grid): CommandGroup[] {
  const { host } = grid.editor;
  const enabled = (): boolean => selectedRows(grid).length > 0;
  const item = (label: string, icon: IconNode, run: () => void, keys?: string): Command => ({
    id: label,
    label,
    icon,
    run,
    enabled,
    ...(keys && { keys: [keys] }),
  });
  const cut = (): void => {
    host.copyText(copiedText(grid));
    resetCells(grid, 'Cut cells');
  };
  const paste = item('Paste', ClipboardPaste, () => host.readClipboard((text) => pasteCells(grid, text)), 'Mod+V');
  return Object.entries({
    Clipboard: [
      item('Cut', Scissors, cut, 'Mod+X'),
      item('Copy', Copy, () => host.copyText(copiedText(grid)), 'Mod+C'),
      item('Copy with headers', Copy, () => host.copyText(copiedText(grid, { withHeaders: true }))),
      { ...paste, enabled: () => true },
    ],
    Cells: [
      item('Fill down', ArrowDownToLine, () => fillDown(grid), 'Mod+D'),
      item('Reset to defaults', Eraser, () => resetCells(grid), 'Delete'),
    ],
    Rows: [
      item('Duplicate rows', CopyPlus, () => duplicateRows(grid)),
      item('Delete rows', Trash2, () => deleteRows(grid), 'Mod+Delete'),
    ],
  }).map(([title, commands]) => ({ title, commands }));
}

/** Gives a grid its context menu. */
export function SheetMenu({ grid, children }: { grid: Grid; children: ReactNode }): ReactElement {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger className="sheet-body">{children}</ContextMenu.Trigger>
      <ContextMenu.Portal container={document.getElementById('popups')}>
        <ContextMenu.Content className="menu" collisionPadding={8}>
          <CommandMenu parts={ContextMenu} groups={groupsFor(grid)} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
