import { Download, FileUp } from 'lucide';
import type { ReactElement } from 'react';
import { fileNameFor } from '../../formats/fileName.ts';
import type { SheetKind } from '../../formats/sheets/columns.ts';
import { without } from '../../level/without.ts';
import { download } from '../../storage/files.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';

const FORMAT_IDS: Record<SheetKind, string> = { waves: 'waves-csv', enemies: 'enemies-csv', towerTypes: 'towers-csv' };

export function FileActions({ kind, title }: { kind: SheetKind; title: string }): ReactElement {
  const editor = useEditor();
  const save = async (): Promise<void> => {
    // An export of a project's level would leave out the shared enemies that it does not send.
    const level = without(editor.settledLevel, 'project');
    const { text } = await editor.background.run('Writing the file', 'writeLevel', [level, FORMAT_IDS[kind]]);
    download(text, fileNameFor(`${level.name} ${title}`, 'csv'), 'text/csv');
  };
  return (
    <>
      <Button
        look="quiet"
        icon={FileUp}
        label="Import…"
        tip="CSV, TSV or XLSX"
        tipSide="top"
        onClick={() => editor.host.pickSheets()}
      />
      <Button look="quiet" icon={Download} label="Download CSV" onClick={() => editor.host.attempt(save())} />
    </>
  );
}
