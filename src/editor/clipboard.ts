import { readJson } from '../formats/read/readJson.ts';
import { writeJson } from '../formats/json/write.ts';
import { copyItems, type Fragment } from '../level/edits/fragment.ts';
import { KINDS, isKind } from '../level/kinds/index.ts';
import { nounFor } from '../level/items.ts';
import { editWithEffects } from './commands/selection.ts';
import type { Editor } from './Editor.ts';
import { selectionOf } from './selection.ts';

// The clipboard holds a small level file, so it crosses tabs as text and is checked by the reader like any other file.

/** The level property that marks such a file, and says which of its items were the selected ones. */
const COPIED = 'marchline.copied';

function selectedFragment(editor: Editor): Fragment | undefined {
  const { kind, ids } = editor.state.selection;
  return isKind(kind) ? copyItems(editor.settledLevel, kind, ids) : undefined;
}

function insert(editor: Editor, verb: string, fragment: Fragment): void {
  editor.cancel();
  const { level, kind, ids, effects = [] } = KINDS[fragment.kind].paste(editor.state, fragment.level);
  editWithEffects(
    editor,
    `${verb} ${nounFor(kind, ids.length)}`,
    { level, effects },
    { selection: selectionOf(kind, ids) },
  );
}

export function clipboardText(editor: Editor): string | undefined {
  const fragment = selectedFragment(editor);
  return fragment && writeJson({ ...fragment.level, properties: { [COPIED]: fragment.kind } });
}

/** Pastes copied items. Any other text is opened as a file would be. */
export function pasteText(editor: Editor, text: string): void {
  const level = text.includes(COPIED) ? readJson(text) : undefined;
  const kind = level?.properties?.[COPIED];
  if (level && isKind(kind)) insert(editor, 'Paste', { kind, level });
  else if (text.trim() === '') editor.notify('The clipboard holds no text to paste.');
  else editor.host.openText(text);
}

export function duplicateSelection(editor: Editor): void {
  const fragment = selectedFragment(editor);
  if (fragment) insert(editor, 'Duplicate', fragment);
}
