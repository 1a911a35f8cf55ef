import { commandForKeys, runCommand } from '../../editor/commands/index.ts';
import type { Editor } from '../../editor/Editor.ts';
import { keysOf } from './keyNames.ts';
import { commitTyping } from './typing.ts';
import { cameByKeyboard, confirmField, setCameByKeyboard } from './focus.ts';

const TEXT_ENTRY =
  'textarea, [contenteditable], [role=grid], input:not([type=range], [type=checkbox], [type=radio], [type=color])';
const POPUP = '[role=dialog], [role=alertdialog], [role=menu]';
const CONTROL = 'button, a, summary, input, select, [role=slider], [role=menuitem], [role=separator]';
const KEYS_THAT_WORK_A_CONTROL = /^(Space|Enter|Home|End|Page\w+|Arrow\w+)$/;

/** Whether keys and clipboard events aimed here belong to a text field, a sheet or a popup. */
export function isTypingTarget(target: EventTarget | null): boolean {
  return target instanceof Element && (target.matches(TEXT_ENTRY) || target.closest(POPUP) !== null);
}

export function attachShortcuts(editor: Editor): () => void {
  // A button that was merely clicked keeps focus, but Space should still play and Enter still finish a path.
  setCameByKeyboard(true);

  const belongsToTarget = (event: KeyboardEvent, keys: string): boolean => {
    if (editor.chrome.getState().dialog || isTypingTarget(event.target)) return true;
    // Someone who came by Tab picks an option by its first letters.
    if (event.target instanceof HTMLSelectElement && cameByKeyboard() && /^(Shift\+)?.$/u.test(keys)) return true;
    if (!(event.target instanceof Element) || !KEYS_THAT_WORK_A_CONTROL.test(keys)) return false;
    return (
      event.target.matches(CONTROL) &&
      (cameByKeyboard() || (event.target.matches('input, select, [role=slider]') && keys !== 'Space'))
    );
  };

  const keyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') setCameByKeyboard(true);
    if (event.defaultPrevented || event.isComposing || editor.chrome.getState().playtesting) return;
    // A list that was opened and closed again keeps the focus, and any letter would change its choice.
    if (event.target instanceof HTMLSelectElement && event.key.length === 1) confirmField(event.target);
    const keys = keysOf(event);
    const command = commandForKeys(editor, keys);
    // Left alone, Ctrl+S would offer to save the web page.
    if (command?.id === 'save') commitTyping();
    else if (!command || belongsToTarget(event, keys)) return;
    event.preventDefault();
    if (event.repeat && !command.repeats) return;
    if (keys === 'Space') editor.set({ panKey: 'held' });
    else command.run(editor);
  };

  const keyUp = (event: KeyboardEvent): void => {
    const { panKey } = editor.state;
    if (event.key !== ' ' || panKey === 'up') return;
    event.preventDefault();
    editor.set({ panKey: 'up' });
    if (panKey === 'held') runCommand(editor, 'play');
  };

  const listening = new AbortController();
  const options = { signal: listening.signal };
  window.addEventListener('pointerdown', () => setCameByKeyboard(false), { ...options, capture: true });
  window.addEventListener('keydown', keyDown, options);
  window.addEventListener('keyup', keyUp, options);
  window.addEventListener('blur', () => editor.set({ panKey: 'up' }), options);
  return () => listening.abort();
}
