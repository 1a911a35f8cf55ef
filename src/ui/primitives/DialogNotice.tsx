import { useEffect, type ReactElement } from 'react';
import { useChrome, useEditor } from '../editorContext.ts';
import { NoticeLine } from './NoticeLine.tsx';

/** A dialog covers the toast, so a notice that is raised while one is open shows inside it, until it is dismissed. */
export function DialogNotice(): ReactElement | null {
  const notice = useChrome((chrome) => (chrome.notice?.over === chrome.dialog ? chrome.notice : null));
  return (
    notice && (
      <div key={notice.id} role="alert">
        <NoticeLine notice={notice} className="dialog-notice" />
      </div>
    )
  );
}

/** For a message with a place of its own behind the dialogs: repeats it as a notice if it comes while one is open. */
export function useRepeatInDialog(text: string | undefined): void {
  const editor = useEditor();
  useEffect(() => {
    if (!text || !editor.chrome.getState().dialog) return undefined;
    editor.notify(text);
    return () => {
      if (editor.chrome.getState().notice?.text === text) editor.chrome.setState({ notice: null });
    };
  }, [editor, text]);
}
