// @vitest-environment happy-dom
import { cleanup, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { NumberField, type NumberFieldProps } from './NumberField.tsx';
import { arriveByKeyboard, showField } from './testing/showField.tsx';

/** A field with the focus in it and its text selected. */
async function speedField(value: number | undefined, props: Partial<NumberFieldProps> = {}, inDialog = false) {
  const shown = showField(value, (field) => <NumberField label="Speed" {...field} {...props} />, { inDialog });
  await shown.user.tab();
  return { ...shown, input: screen.getByRole<HTMLInputElement>('textbox', { name: 'Speed' }) };
}

test('shows its value, and is described by its unit', async () => {
  const { input } = await speedField(2.5, { unit: 'cells/s' });
  expect(input.value).toBe('2.5');
  expect(screen.getByRole('textbox', { description: 'cells/s' })).toBe(input);
});

test.each([
  [-4.5e-15, '-0.0000000000000045'],
  [0, '0'],
  [100, '100'],
])('shows %s with no exponent that could be cut off', async (value, text) => {
  expect((await speedField(value)).input.value).toBe(text);
});

test('keeps a half-typed number to itself, and on Enter passes it on once and returns to the map', async () => {
  const { user, changes, map } = await speedField(2);
  await user.keyboard('12.5');
  expect(changes).toEqual([]);
  await user.keyboard('{Enter}');
  expect(changes).toEqual([12.5]);
  expect(document.activeElement).toBe(map);
});

test.each([
  ['someone who came by Tab', false],
  ['a dialog', true],
])('Enter keeps the focus for %s', async (_, inDialog) => {
  const { user, changes, input } = await speedField(2, {}, inDialog);
  if (!inDialog) arriveByKeyboard();
  await user.keyboard('3{Enter}');
  expect(changes).toEqual([3]);
  expect(document.activeElement).toBe(input);
});

test.each([
  ['1,5', 1.5],
  [' −3 ', -3],
  ['.5', 0.5],
  ['1e3', 1000],
  ['1.125', 1.125],
  ['0,125', 0.125],
  ['1,500,000', 1_500_000],
  ['1,500.5', 1500.5],
  ['1.500,5', 1500.5],
  ['12 000', 12_000],
])('takes "%s" as %d on leaving', async (typed, value) => {
  const { user, changes, input } = await speedField(2);
  await user.keyboard(`${typed}{Tab}`);
  expect(changes).toEqual([value]);
  expect(input.value).toBe(String(value));
});

test.each(['2.0', '{Backspace}'])('leaving after "%s" changes nothing', async (typed) => {
  const { user, changes, input } = await speedField(2);
  await user.keyboard(`${typed}{Tab}`);
  expect([changes, input.value, screen.queryByRole('alert')]).toEqual([[], '2', null]);
});

test.each<[string, Partial<NumberFieldProps>, string]>([
  ['fast', {}, 'Type a number or a sum, such as 2.5 or 40*3'],
  ['1,500', {}, 'Do you mean 1500 or 1.5?'],
  ['1.000', { whole: true }, 'Do you mean 1000 or 1?'],
  ['1,500', { max: 1000 }, 'Do you mean 1.5?'],
  ['1,200', { whole: true, max: 1024 }, 'Must be at most 1,024'],
  ['1.500', {}, 'Do you mean 1500 or 1.5?'],
  ['1,500,0', {}, 'Type a number or a sum, such as 2.5 or 40*3'],
  ['1e13', {}, 'That is too large'],
  ['1.5', { whole: true }, 'Type a whole number'],
  ['0', { positive: true }, 'Must be more than 0'],
  ['-1', { min: 0 }, 'Must be at least 0'],
  ['1025', { max: 1024 }, 'Must be at most 1,024'],
])('refuses "%s", says why and keeps the focus', async (typed, rule, complaint) => {
  const { user, changes, input } = await speedField(2, rule);
  await user.keyboard(`${typed}{Enter}`);
  expect(screen.getByRole('alert').textContent).toBe(complaint);
  expect([changes, input.value, input.getAttribute('aria-invalid')]).toEqual([[], typed, 'true']);
  expect(document.activeElement).toBe(input);
});

test('the complaint goes once the number is mended', async () => {
  const { user, changes } = await speedField(2);
  await user.keyboard('3x{Enter}{Backspace}');
  expect(screen.queryByRole('alert')).toBeNull();
  await user.keyboard('{Enter}');
  expect(changes).toEqual([3]);
});

test('Escape first drops what was typed, and then returns to the map', async () => {
  const { user, changes, input, map } = await speedField(2);
  await user.keyboard('9{Escape}');
  expect(input.value).toBe('2');
  expect(document.activeElement).toBe(input);
  await user.keyboard('{Escape}');
  expect(document.activeElement).toBe(map);
  expect(changes).toEqual([]);
});

test('the arrow keys step without rounding noise, and ten times as far with Shift', async () => {
  const { user, changes } = await speedField(0.2, { step: 0.1 });
  await user.keyboard('{ArrowUp}{Shift>}{ArrowUp}{/Shift}{ArrowDown}');
  expect(changes).toEqual([0.3, 1.3, 1.2]);
});

test('the arrow keys step from what was typed, and stop at a bound', async () => {
  const { user, changes, input } = await speedField(2, { max: 10 });
  await user.keyboard('9{ArrowUp}{ArrowUp}');
  expect([changes, input.value]).toEqual([[10], '10']);
});

test('says "Mixed" for items that differ, and has nothing to step from until a number is typed', async () => {
  const { user, changes, input } = await speedField(undefined);
  expect([input.value, input.placeholder]).toEqual(['', 'Mixed']);
  await user.keyboard('{ArrowUp}4{Enter}');
  expect(changes).toEqual([4]);
});

test('an ambiguous number is taken as the meaning that is clicked', async () => {
  const { user, changes, input } = await speedField(2);
  await user.keyboard('1,500{Enter}');
  await user.click(screen.getByRole('button', { name: '1500' }));
  expect([changes, input.value, screen.queryByRole('alert')]).toEqual([[1500], '1500', null]);
});

test('an undo clears a refusal for good, but not a number that is being typed', async () => {
  const { user, changes, input } = await speedField(2);
  // This changes the value without moving the focus, as another tab does.
  const undo = () => fireEvent.click(screen.getByRole('button', { name: 'Undo' }));
  await user.keyboard('{ArrowUp}x{Enter}');
  undo();
  expect([input.value, screen.queryByRole('alert')]).toEqual(['2', null]);
  await user.keyboard('{ArrowUp}7');
  undo();
  await user.tab();
  expect(changes).toEqual([3, 3, 37]);
});

test('a number that is being typed when its field is removed is passed on', async () => {
  const { user, changes } = await speedField(2);
  await user.keyboard('7');
  cleanup();
  expect(changes).toEqual([7]);
});

test('an eager field passes on each valid number, and leaves the text as typed', async () => {
  const { user, changes, input } = await speedField(2, { eager: true, min: 10 });
  await user.keyboard('16,5');
  expect([changes, input.value]).toEqual([[16, 16.5], '16,5']);
});

test('an eager field never leaves a part of a refused number standing', async () => {
  const { user, changes } = await speedField(20, { eager: true, max: 1024 });
  await user.keyboard('1200');
  expect([changes, screen.getByRole('alert').textContent]).toEqual([[1, 12, 120, 20], 'Must be at most 1,024']);
});
