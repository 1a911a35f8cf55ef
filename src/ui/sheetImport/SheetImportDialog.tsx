import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { editAndTell } from '../../editor/commands/selection.ts';
import { counted, levelName } from '../../level/wording.ts';
import type { SheetPreview, TableSetting } from '../../workers/sheetImport.ts';
import { MessageList } from '../dialogs/MessageList.tsx';
import { MessagesDialog } from '../dialogs/MessagesDialog.tsx';
import { useEditor, useLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { ChangeList } from './ChangeList.tsx';
import './sheetImport.css';
import { TableColumns } from './TableColumns.tsx';

/** Why there is no change to show. */
function emptyText({ tables, parts }: SheetPreview): string {
  if (tables.every(({ kind }) => kind === 'none')) return 'Choose what the table holds: waves, enemies or tower types.';
  return parts ? 'The level already has all of this.' : 'Correct a column here, or mend the sheet and bring it again.';
}

export function SheetImportDialog({ files }: { files: readonly File[] }): ReactElement | null {
  const editor = useEditor();
  const level = useLevel();
  const [settings, setSettings] = useState<TableSetting[]>();
  const name = files.length === 1 ? files[0]!.name : counted(files.length, 'file');
  const { value, stale, stopped, calculation } = useCalculation(
    useCallback(
      (stop) => editor.background.run(`Reading ${name}`, 'previewSheets', [files, level, settings], stop),
      [editor, name, files, level, settings],
    ),
  );
  const close = (): void => editor.showDialog(null);
  const isCalledOff = !value && stopped !== undefined && !stopped.failure;
  useEffect(() => (isCalledOff ? editor.showDialog(null) : undefined), [editor, isCalledOff]);
  if (!value?.tables.length) {
    const messages = value?.messages ?? (stopped?.failure && [{ severity: 'error' as const, text: stopped.failure }]);
    const summary = 'Your open level is as it was.';
    return messages ? (
      <MessagesDialog title={`${name} could not be imported`} summary={summary} messages={messages} />
    ) : null;
  }

  const { parts, changes, unlisted, summary, messages } = value;
  // A choice shows at once, before the worker has answered.
  const tables = value.tables.map((table, at) => {
    const { kind, matches } = settings?.[at] ?? table;
    return { ...table, kind, matches: matches ?? (kind === table.kind ? table.matches : undefined) };
  });
  const choose = (place: number, setting: TableSetting): void =>
    setSettings(
      // A level has one list of waves.
      tables.map(({ kind, matches }, at) =>
        at === place ? setting : kind === 'waves' && setting.kind === 'waves' ? { kind: 'none' } : { kind, matches },
      ),
    );
  const canImport = !stale && changes.length > 0;
  const apply = (): void => {
    if (!canImport) return;
    close();
    editAndTell(editor, 'Import a spreadsheet', { ...level, ...parts }, summary);
  };
  return (
    <Modal
      title={`Import ${name}`}
      description={`Into ${levelName(level)}. Waves replace its own. Enemies and tower types are updated or added.`}
      size="large"
      onSubmit={apply}
      footer={
        <>
          <span className="muted spacer" role="status">
            {summary}
          </span>
          <Button label="Cancel" look="quiet" onClick={close} />
          <Button label="Import" look="primary" type="submit" disabled={!canImport} />
        </>
      }
    >
      <div className="sheet-import">
        <div className="sheet-tables">
          {tables.map((table, at) => (
            <TableColumns
              key={at}
              table={table}
              isAlone={tables.length === 1}
              onChange={(setting) => choose(at, setting)}
            />
          ))}
        </div>
        <div className="sheet-outcome">
          <section className="sheet-changes" aria-label="What will change" aria-busy={stale} tabIndex={0}>
            <ChangeList changes={changes} />
            {unlisted > 0 && <p className="muted">And {counted(unlisted, 'more change')}.</p>}
            {changes.length === 0 && <p className="muted sheet-empty">{emptyText(value)}</p>}
          </section>
          <MessageList messages={messages} />
          <Progress />
          <Stopped calculation={calculation} what="Reading the sheet" />
        </div>
      </div>
    </Modal>
  );
}
