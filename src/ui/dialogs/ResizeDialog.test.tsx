// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { TestEditor } from '../../editor/testing/TestEditor.ts';
import { dialogText, showDialog } from './testing/showDialog.tsx';

const withRoad = () => new TestEditor().draw([0, 0], [15, 0]);
const resizing = (editor = withRoad()) => showDialog({ kind: 'resize', ...editor.level.grid }, editor);

test('resizes round the chosen anchor, as one undo step', async () => {
  const { editor, user, fill, click } = resizing();
  await fill('Width', '24');
  await user.click(screen.getByRole('radio', { name: 'Right' }));
  await click('Resize');
  expect([editor.level.grid.width, editor.sketch, dialogText()]).toEqual([24, ['4,0 19,0'], undefined]);
  expect(editor.press('Mod+Z').level.grid.width).toBe(20);
});

test('says, as a size is typed, what it would cut off or leave outside', async () => {
  const { fill } = resizing(withRoad().press('T').click([12, 3], [13, 3]).run('tool:select', 'escape', 'paintRoad'));
  expect(screen.queryByRole('list', { name: 'Messages' })).toBeNull();
  await fill('Width', '10');
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    '120 painted tiles will be cut off.',
    '1 waypoint will be kept, but off the map.',
    '2 towers will be kept, but off the map.',
  ]);
  expect(screen.queryByRole('button', { name: 'Crop and resize' })).not.toBeNull();
});

test('Enter resizes, but not while the size is no number', async () => {
  const { editor, fill } = resizing();
  await fill('Height', 'tall{Enter}');
  expect([editor.level.grid.height, dialogText()]).toEqual([12, expect.stringContaining('Resize the map')]);
  await fill('Height', '30{Enter}');
  expect([editor.level.grid.height, dialogText()]).toEqual([30, undefined]);
});

test('closing it changes nothing', async () => {
  const { editor, fill, click } = resizing();
  const { level } = editor;
  await fill('Width', '5');
  await click('Close');
  expect(dialogText()).toBeUndefined();
  expect(editor.level).toBe(level);
});

test.each(['1200', '{Backspace}'])(
  'a width refused as "%s" holds the dialog, also from another field',
  async (typed) => {
    const { editor, user, fill, click } = resizing();
    await fill('Width', typed);
    await click('Resize');
    expect(document.activeElement).toBe(screen.getByRole('textbox', { name: 'Width' }));
    await fill('Height', '30{Enter}');
    expect([editor.level.grid, dialogText()]).toMatchObject([
      { width: 20, height: 12 },
      expect.stringContaining('Resize'),
    ]);
    await fill('Width', '1,000');
    await user.click(screen.getByRole('radio', { name: 'Middle' }));
    await user.keyboard('{Enter}');
    expect([editor.level.grid, dialogText()]).toMatchObject([{ width: 1000, height: 30 }, undefined]);
  },
);

test('Escape first takes back what was typed, and only then closes the dialog', async () => {
  const { user } = showDialog({ kind: 'resize', width: 20, height: 12 });
  await user.keyboard('5*3{Escape}');
  expect(screen.getByRole<HTMLInputElement>('textbox', { name: 'Width' }).value).toBe('20');
  await user.keyboard('{Escape}');
  expect(dialogText()).toBeUndefined();
});
