// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { TestEditor } from '../../editor/testing/TestEditor.ts';
import { dialogText, showDialog } from '../dialogs/testing/showDialog.tsx';
// The dialog loads lazily, which would otherwise count against the time of the first test.
import './ImportDialog.tsx';

/** Imports a map with an image beside it, whose reading ends in this error. */
function importEndingIn(error: Error) {
  const editor = new TestEditor();
  vi.spyOn(editor.background, 'run').mockRejectedValue(error);
  showDialog({ kind: 'import', file: new File([''], 'map.tmx'), companions: [new File([''], 'tiles.png')] }, editor);
  return editor;
}

test('says why the images of a map could not be read', async () => {
  importEndingIn(new Error('Reading map.tmx failed. Out of memory.'));
  await expect.poll(dialogText).toContain('map.tmx could not be opened');
  expect(dialogText()).toContain('Out of memory.');
});

test('closes with no complaint when the designer stops the reading', async () => {
  const editor = importEndingIn(new DOMException('Stopped', 'AbortError'));
  await expect.poll(() => editor.chrome.getState().dialog).toBeNull();
});
