import { useEffect, type ReactElement } from 'react';
import type { Result } from '../../editor/Calculation.ts';
import { MessagesDialog } from '../dialogs/MessagesDialog.tsx';
import { useEditor } from '../editorContext.ts';

interface Props extends Pick<Result<unknown>, 'stopped'> {
  /** Both are shown only if the reading fails. */
  title: string;
  summary: string;
}

/** Stands for a dialog until its file has been read. It tells of a failure, and closes if the designer stops the work. */
export function NotRead({ stopped, ...heading }: Props): ReactElement | null {
  const editor = useEditor();
  const isCancelled = stopped !== undefined && !stopped.failure;
  useEffect(() => {
    if (isCancelled) editor.showDialog(null);
  }, [editor, isCancelled]);
  if (!stopped?.failure) return null;
  return <MessagesDialog {...heading} messages={[{ severity: 'error', text: stopped.failure }]} />;
}
