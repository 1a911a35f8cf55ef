// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { dialogText, showDialog } from './testing/showDialog.tsx';

const HEADING = { kind: 'messages', title: 'a.json could not be opened', summary: 'Nothing changed.' } as const;

test('lists each message, with its place in the file if it has one', () => {
  const messages = [
    { severity: 'error', text: 'A comma is missing.', line: 3, column: 7 },
    { severity: 'warning', text: 'There is no path.' },
  ] as const;
  showDialog({ ...HEADING, messages: [...messages] });
  expect(screen.queryByRole('dialog', { name: HEADING.title, description: HEADING.summary })).not.toBeNull();
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    'Line 3, column 7: A comma is missing.',
    'There is no path.',
  ]);
});

test('with no messages it has no list, and OK hands the keys back to the map', async () => {
  const { click } = showDialog({ ...HEADING, messages: [] });
  expect(screen.queryByRole('list')).toBeNull();
  await click('OK');
  expect(dialogText()).toBeUndefined();
  await expect.poll(() => document.activeElement).toBe(screen.getByRole('region', { name: 'Map' }));
});
