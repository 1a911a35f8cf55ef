// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { arriveByKeyboard, showField } from './testing/showField.tsx';
import { TextField } from './TextField.tsx';

function nameField(value: string | undefined, inDialog = false) {
  const shown = showField(value, (field) => <TextField label="Name" placeholder="Unnamed" {...field} />, { inDialog });
  return { ...shown, input: screen.getByRole<HTMLInputElement>('textbox', { name: 'Name' }) };
}

test('a click on the label starts typing, and every key is passed on', async () => {
  const { user, changes, input } = nameField('');
  await user.click(screen.getByText('Name'));
  await user.keyboard('a b{Backspace}');
  expect([changes, input.value]).toEqual([['a', 'a ', 'a b', 'a '], 'a ']);
});

test.each([
  ['', 'Unnamed'],
  [undefined, 'Mixed'],
])('with the value %j it says "%s"', (value, placeholder) => {
  const { input } = nameField(value);
  expect([input.value, input.placeholder]).toEqual(['', placeholder]);
});

test.each(['Enter', 'Escape'])('%s keeps the text and returns to the map', async (key) => {
  const { user, input, map } = nameField('Road');
  await user.type(input, `s{${key}}`);
  expect(input.value).toBe('Roads');
  expect(document.activeElement).toBe(map);
});

test('someone who came by Tab stays after Enter, and leaves with Escape', async () => {
  const { user, input, map } = nameField('Road');
  arriveByKeyboard();
  await user.keyboard('{Tab}{Enter}');
  expect(document.activeElement).toBe(input);
  await user.keyboard('{Escape}');
  expect(document.activeElement).toBe(map);
});

test('in a dialog, Escape takes back what was typed since Enter, and neither key moves the focus', async () => {
  const { user, input } = nameField('Road', true);
  await user.type(input, 's{Enter}ide{Escape}');
  expect(input.value).toBe('Roads');
  expect(document.activeElement).toBe(input);
});

test('a text is done when the field is left, but not when only the window is', async () => {
  const onDone = vi.fn<() => void>();
  const { user } = showField('', (field) => <TextField label="Name" {...field} onDone={onDone} />);
  const input = screen.getByRole('textbox');
  await user.type(input, 'Fire');
  vi.spyOn(document, 'hasFocus').mockReturnValue(false);
  fireEvent.focusOut(input);
  expect(onDone).not.toHaveBeenCalled();
  await user.keyboard(' imp{Tab}');
  expect(onDone).toHaveBeenCalledOnce();
});
