import type { KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { commandForKeys } from '../../editor/commands/index.ts';
import type { Grid } from '../../editor/sheet/Grid.ts';
import { pressKeys } from '../../editor/sheet/keys.ts';
import { dropDraft, leaveDraft, typeText } from '../../editor/sheet/typing.ts';
import { keysOf } from '../keys/keyNames.ts';

/** The editor's own keys that still work in a sheet. The others would act on the map. Saving works everywhere. */
const EDITOR_KEYS = /^(Mod\+(Shift\+)?[ZYKOE]|Mod\+Shift\+S|Mod\+Enter|Alt\+(\d|ArrowUp|[NLP]))$/;

export function focusSheet(): void {
  document.querySelector<HTMLElement>('.sheet-grid')?.focus({ preventScroll: true });
}

function typedLetter({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  // Windows reports AltGr as Ctrl and Alt.
  return /^.$/u.test(key) && !metaKey && ctrlKey === altKey ? key : undefined;
}

export function pressKey(event: KeyboardEvent, grid: Grid, pageRows: number): void {
  if (event.nativeEvent.isComposing) return;
  const keys = keysOf(event);
  const isTyping = grid.state.draft !== null;
  const letter = isTyping ? undefined : typedLetter(event);
  const command = EDITOR_KEYS.test(keys) ? commandForKeys(grid.editor, keys) : undefined;
  if (!isTyping && (event.key === 'Dead' || event.key === 'Process')) {
    // What is being composed goes to the field, which must have the focus before this key has been handled.
    return flushSync(() => typeText(grid, ''));
  }
  if (letter && letter !== ' ') typeText(grid, letter);
  else if (isTyping && keys === 'Mod+Z') dropDraft(grid);
  else if (!pressKeys(grid, keys, pageRows)) {
    if (!command) return;
    leaveDraft(grid);
    command.run(grid.editor);
  }
  event.preventDefault();
}
