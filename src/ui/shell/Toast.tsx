import { X } from 'lucide';
import { useEffect, useCallback, type ReactElement } from 'react';
import { useChrome, useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';

const SHOWN_MS = { plain: 5000, withAction: 12_000 };

export function Toast(): ReactElement {
  const editor = useEditor();
  const notice = useChrome((state) => state.notice);
  const dismiss = useCallback(() => editor.chrome.setState({ notice: null }), [editor]);
  useEffect(() => {
    if (!notice) return undefined;
    const timer = setTimeout(dismiss, notice.action ? SHOWN_MS.withAction : SHOWN_MS.plain);
    return () => clearTimeout(timer);
  }, [dismiss, notice]);

  return (
    <div className="toast-place" aria-live="polite">
      {notice && (
        <div className="toast" key={notice.id}>
          <span>{notice.text}</span>
          {notice.action && (
            <Button
              label={notice.action.label}
              onClick={() => {
                dismiss();
                notice.action?.run();
              }}
            />
          )}
          <Button look="icon" icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
