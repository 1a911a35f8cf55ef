// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { TestEditor } from '../../editor/testing/TestEditor.ts';
import { patchItems } from '../../level/edits/items.ts';
import { dialogText, showDialog } from './testing/showDialog.tsx';

function repeating(count: number) {
  const editor = new TestEditor();
  editor.edit('Change count', (level) => patchItems(level, 'group', ['g1'], { count }));
  return showDialog({ kind: 'repeat', waveId: 'w1' }, editor);
}

test('previews the last wave as figures are typed, then adds the waves as one step and selects the last', async () => {
  const { editor, fill, click } = repeating(10);
  await fill('New waves', '2');
  await fill('Count', '100');
  expect(dialogText()).toContain('The last will send 40 × Grunt at ×1.21 health and ×1 speed.');
  expect(editor.level.waves).toHaveLength(1);
  await click('Add 2 waves');
  expect(editor.level.waves.map(({ groups }) => groups[0].count)).toEqual([10, 20, 40]);
  expect([editor.state.selection, dialogText()]).toEqual([{ kind: 'wave', ids: ['w3'] }, undefined]);
  expect(editor.press('Mod+Z').level.waves).toHaveLength(1);
});

test.each([
  [400_000, 'Add 1 wave', false],
  [600_000, 'Add 0 waves', true],
])('after a wave of %i, offers only what the limit on enemies allows', (count, name, disabled) => {
  repeating(count);
  expect(dialogText()).toContain('More would pass the limit of 1,000,000 enemies.');
  expect(screen.getByRole<HTMLButtonElement>('button', { name }).disabled).toBe(disabled);
});

test('closes when its wave is deleted from elsewhere', () => {
  const { editor } = repeating(10);
  act(() => editor.edit('Change from another tab', (level) => ({ ...level, waves: [] })));
  expect(editor.chrome.getState().dialog).toBeNull();
});
