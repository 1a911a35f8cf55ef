import { Sheet } from 'lucide';
import type { ReactElement } from 'react';
import { wavesCsv } from '../../balance/report.ts';
import { fileNameFor } from '../../formats/fileName.ts';
import { download } from '../../storage/files.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';

export function SaveCsvButton(): ReactElement {
  const editor = useEditor();
  const save = async (): Promise<void> => {
    const { level } = editor.state;
    const outcome = await editor.figures.outcomeOf(editor.state, 'Working out the table');
    download(wavesCsv(level, outcome), fileNameFor(`${level.name} waves`, 'csv'), 'text/csv');
  };
  return <Button icon={Sheet} label="Save as CSV" onClick={() => editor.host.attempt(save())} />;
}
