import { clipboardText, pasteText } from '../../editor/clipboard.ts';
import { deleteSelection } from '../../editor/commands/selection.ts';
import type { Editor } from '../../editor/Editor.ts';
import { isTypingTarget } from './shortcuts.ts';

/** Ctrl+C, X and V arrive as clipboard events, which carry their data without asking for permission. */
export function attachClipboard(editor: Editor, onFiles: (transfer: DataTransfer) => void): () => void {
  const handle = (event: ClipboardEvent): void => {
    const data = event.clipboardData;
    if (!data || isTypingTarget(document.activeElement)) return;
    if (event.type === 'paste') {
      // A spreadsheet offers its cells as a picture too, so text wins.
      const text = data.getData('text/plain');
      if (text === '' && data.files.length > 0) onFiles(data);
      else pasteText(editor, text);
    } else {
      const text = clipboardText(editor);
      if (!text) return;
      data.setData('text/plain', text);
      if (event.type === 'cut') deleteSelection(editor);
    }
    event.preventDefault();
  };
  const listening = new AbortController();
  for (const type of ['copy', 'cut', 'paste'] as const)
    document.addEventListener(type, handle, { signal: listening.signal });
  return () => listening.abort();
}
