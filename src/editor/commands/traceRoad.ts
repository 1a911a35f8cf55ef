import { counted } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { autoplay } from '../playback.ts';
import { prepare } from '../prepare.ts';
import { selectionOf } from '../selection.ts';
import { editAndTell } from './selection.ts';
import { itemsOf } from '../../level/items.ts';

/** Turns the painted road into paths, unless the level changes first. */
export async function traceRoad(editor: Editor): Promise<void> {
  editor.cancel();
  const { document, settledLevel: before } = editor;
  const stop = new AbortController();
  const unwatch = editor.store.subscribe(({ level }) => level !== before && stop.abort());
  try {
    const { changes, pathIds, notes } = await editor.background.run('Tracing the road', 'traceRoad', [before], stop);
    const level = { ...before, ...changes };
    await prepare(level);
    stop.signal.throwIfAborted();
    const summary = pathIds.length > 0 ? [`Traced ${counted(pathIds.length, 'path')}.`] : [];
    const adopted = itemsOf(before, 'group').filter(({ path }) => path === '').length;
    if (adopted > 1 && pathIds.length > 1) summary.push(`All ${adopted} groups that had no path take the first.`);
    editAndTell(editor, 'Trace road', level, [...summary, ...notes].join(' '), {
      selection: selectionOf('path', pathIds),
    });
    if (before.paths.length === 0 && pathIds.length > 0) autoplay(editor);
  } catch (error) {
    if (editor.document !== document || editor.state.level === before) throw error;
    editor.notify('Tracing stopped, because the level changed.');
  } finally {
    unwatch();
  }
}
