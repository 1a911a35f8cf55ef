// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { TestEditor } from '../../editor/testing/TestEditor.ts';
import { dialogText, showDialog } from './testing/showDialog.tsx';

const offered = () => screen.queryAllByRole('option').map((option) => option.dataset.value);

test('is ready for typing, matches words in any order, and runs the command on Enter', async () => {
  const { editor, user } = showDialog({ kind: 'palette' });
  await user.keyboard('enemy add');
  expect(offered()[0]).toBe('addEnemy');
  await user.keyboard('{Enter}');
  expect([editor.level.enemies.length, dialogText()]).toEqual([2, undefined]);
});

test('says why a command cannot run now, and does not run it', async () => {
  await showDialog({ kind: 'palette' }).user.keyboard('reverse{Enter}');
  expect(screen.getByRole('option', { name: /^Reverse/ }).getAttribute('aria-disabled')).toBe('true');
  expect(dialogText()).toContain('Select a path first');
});

test('offers what the selection allows, and runs it on a click', async () => {
  const { editor, user } = showDialog({ kind: 'palette' }, new TestEditor().draw([0, 0], [4, 0]).press('Mod+A'));
  await user.click(screen.getByRole('option', { name: /^Reverse/ }));
  expect(editor.sketch).toEqual(['4,0 0,0']);
});

test('a command that opens a dialog takes the palette’s place', async () => {
  await showDialog({ kind: 'palette' }).user.keyboard('resize{Enter}');
  expect(dialogText()).toContain('Resize the map');
});
