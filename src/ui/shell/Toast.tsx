import { useEffect, type ReactElement } from 'react';
import { useChrome, useEditor } from '../editorContext.ts';
import { NoticeLine } from '../primitives/NoticeLine.tsx';

const SHOWN_MS = { plain: 5000, withAction: 8000, perLetter: 60 };

/** The latest notice. It goes when there has been time to read it, unless it tells of a failure. */
export function Toast(): ReactElement {
  const editor = useEditor();
  const notice = useChrome((chrome) => (chrome.dialog && chrome.notice?.over === chrome.dialog ? null : chrome.notice));
  useEffect(() => {
    if (!notice || notice.isFailure) return undefined;
    const shown = Math.max(
      notice.action ? SHOWN_MS.withAction : SHOWN_MS.plain,
      notice.text.length * SHOWN_MS.perLetter,
    );
    const timer = setTimeout(() => editor.chrome.setState({ notice: null }), shown);
    return () => clearTimeout(timer);
  }, [editor, notice]);

  return (
    <div className="toast-place" aria-live="polite">
      {notice && <NoticeLine key={notice.id} notice={notice} className="toast" />}
    </div>
  );
}
