import { changeIds, NAMED_KINDS, type NamedItemKind } from '../level/edits/items.ts';
import { idsFromNames } from '../level/edits/naming.ts';
import type { Level } from '../level/schema.ts';
import type { EditOptions, Editor } from './Editor.ts';

/** Changes ids, each from its key to its value. The view keeps pointing at the same items. */
export function giveIds(
  editor: Editor,
  kind: NamedItemKind,
  ids: ReadonlyMap<string, string>,
  options?: EditOptions,
): void {
  const { selection, loopedWave, plan, drawing } = editor.state;
  const follow = (id: string): string => ids.get(id) ?? id;
  const before = editor.settledLevel;
  editor.edit('Change id', (level) => changeIds(level, kind, ids), {
    ...options,
    bringsIds: true,
    drawing,
    selection: selection.kind === kind ? { kind, ids: selection.ids.map(follow) } : selection,
  });
  if (editor.settledLevel === before) return;
  if (kind === 'wave' && loopedWave) editor.set({ loopedWave: follow(loopedWave) });
  if (kind === 'plan' && plan) editor.set({ plan: follow(plan) });
}

/**
 * Completes the last undo step, which began at `before`: an item that it named for the first time takes its id from
 * that name. It is an edit of its own because a project knows a changed id by the name or the figures that stay.
 */
export function followFirstNames(editor: Editor, before: Level): void {
  const { unnamed } = editor.document;
  for (const kind of NAMED_KINDS) {
    const named = unnamed.namedBetween(before, editor.settledLevel, kind);
    if (named.length === 0) continue;
    const ids = idsFromNames(editor.settledLevel, kind, named);
    for (const [id, wanted] of ids) if (id === wanted && ids.delete(id)) unnamed.forget(kind, id);
    if (ids.size > 0) giveIds(editor, kind, ids, { amends: true });
  }
}

/** Puts the keys in the inspector's name field. */
export function askForName(editor: Editor): void {
  editor.chrome.setState({ asksForName: true });
}
