import { readJson } from '../formats/read/readJson.ts';
import { writeJson } from '../formats/json/write.ts';
import { copyItems, type Fragment } from '../level/edits/fragment.ts';
import { NAMED_KINDS } from '../level/edits/items.ts';
import { cellAt, type Point } from '../level/geometry.ts';
import { KINDS, isKind } from '../level/kinds/index.ts';
import { findItems, itemsOf, nounFor } from '../level/items.ts';
import { idsOf } from '../level/kinds/lists.ts';
import type { Level } from '../level/schema.ts';
import { onMap } from '../level/tiles.ts';
import { counted } from '../level/wording.ts';
import { editWithEffects } from './commands/selection.ts';
import type { Editor } from './Editor.ts';
import { placesOf, selectionOf } from './selection.ts';
import { bringIntoView } from './view.ts';

// The clipboard holds a small level file, so it crosses tabs as text and is checked by the reader like any other file.

/** The level property that marks such a file, and says which of its items were the selected ones. */
const COPIED = 'marchline.copied';

function selectedFragment(editor: Editor): Fragment | undefined {
  const { kind, ids } = editor.state.selection;
  return isKind(kind) ? copyItems(editor.settledLevel, kind, ids) : undefined;
}

function offMap(level: Level, items: readonly Point[]): Point[] {
  return items.filter((item) => !onMap(level, cellAt(item)));
}

function insert(editor: Editor, verb: string, fragment: Fragment): void {
  editor.cancel();
  const { level, kind, ids, effects = [] } = KINDS[fragment.kind].paste(editor.state, fragment.level);
  const selection = selectionOf(kind, ids);
  const placed = placesOf(level, selection);
  const off = offMap(level, findItems(level, placed.kind, placed.ids));
  // What was off the map that it came from, as a spawn may be, is meant to be.
  const strays = off.length > offMap(fragment.level, itemsOf(fragment.level, placed.kind)).length;
  const lie = `${counted(off.length, ...KINDS[placed.kind].nouns)} ${off.length === 1 ? 'lies' : 'lie'}`;
  const told = strays
    ? [...effects, `${lie} off the map, which is ${level.grid.width} × ${level.grid.height} cells.`]
    : effects;
  // A game may know what was cut, or copied in another level, by the id that it keeps.
  const bringsIds = NAMED_KINDS.some((named) => {
    const copied = idsOf(itemsOf(fragment.level, named));
    return findItems(editor.state.level, named, copied).length < copied.length;
  });
  editWithEffects(editor, `${verb} ${nounFor(kind, ids.length)}`, { level, effects: told }, { selection, bringsIds });
  if (strays) bringIntoView(editor, off[0]!);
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
