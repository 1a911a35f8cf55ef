// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { dialogText, showDialog } from './testing/showDialog.tsx';

function confirming() {
  const [overwrite, download] = [vi.fn(), vi.fn()];
  const choices = [
    { label: 'Save over it', run: overwrite },
    { label: 'Download a copy', run: download },
  ];
  return {
    overwrite,
    download,
    ...showDialog({ kind: 'confirm', title: 'Changed on disk', text: 'Careful.', choices }),
  };
}

test('a question runs only the chosen answer, and closes', async () => {
  const { click, overwrite, download } = confirming();
  await click('Save over it');
  expect([overwrite.mock.calls.length, download.mock.calls.length, dialogText()]).toEqual([1, 0, undefined]);
});

test.each([
  ['Cancel', ({ click }) => click('Cancel')],
  ['Escape, even after a stray Enter,', ({ user }) => user.keyboard('{Enter}{Escape}')],
])('%s closes a question unanswered', async (_, dismiss) => {
  const shown = confirming();
  await dismiss(shown);
  expect([shown.overwrite.mock.calls, shown.download.mock.calls, dialogText()]).toEqual([[], [], undefined]);
});

test('an answer may open another dialog', async () => {
  const { editor, click, download } = confirming();
  download.mockImplementation(() => editor.run('resize'));
  await click('Download a copy');
  expect(dialogText()).toContain('Resize the map');
});
