// @vitest-environment happy-dom
import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { ColorField, RadioField, SelectField, SwitchField } from './choices.tsx';
import { showField } from './testing/showField.tsx';

const SPEEDS = [
  { value: 0.5, label: 'Half' },
  { value: 1, label: 'Normal' },
  { value: 2, label: 'Double', picture: <svg /> },
];

describe('a select', () => {
  const show = (value: string | number | undefined) => ({
    ...showField(value, (field) => <SelectField<string | number> label="Speed" options={SPEEDS} {...field} />),
    select: screen.getByRole<HTMLSelectElement>('combobox', { name: 'Speed' }),
  });

  test('shows the chosen label, and passes on a number as a number', async () => {
    const { user, changes, select } = show(1);
    expect(select.options[select.selectedIndex].text).toBe('Normal');
    await user.selectOptions(select, 'Half');
    expect(changes).toEqual([0.5]);
  });

  test.each([
    [undefined, 'Mixed'],
    ['', 'Choose…'],
    ['warp', 'Missing: warp'],
  ])('shows %j as "%s" until a real choice is made', async (value, shown) => {
    const { user, changes, select } = show(value);
    expect(select.options[select.selectedIndex]).toMatchObject({ text: shown, disabled: true });
    await user.selectOptions(select, 'Normal');
    expect(changes).toEqual([1]);
    expect([...select.options].map(({ text }) => text)).toEqual(['Half', 'Normal', 'Double']);
  });
});

describe('radios', () => {
  const show = (value: number | undefined) =>
    showField(value, (field) => <RadioField label="Speed" options={SPEEDS} bare {...field} />);

  test('are named even with no label in view, and a click chooses one', async () => {
    const { user, changes } = show(1);
    const group = within(screen.getByRole('radiogroup', { name: 'Speed' }));
    await user.click(group.getByText('Normal'));
    await user.click(group.getByRole('radio', { name: 'Double' }));
    expect(changes).toEqual([2]);
    expect(group.getByRole('radio', { checked: true })).toBe(group.getByRole('radio', { name: 'Double' }));
  });

  test('are one stop for Tab, and the arrow keys choose', async () => {
    const { user, changes, map } = show(1);
    await user.keyboard('{Tab}{ArrowLeft}{Tab}');
    expect(changes).toEqual([0.5]);
    expect(document.activeElement).toBe(map);
  });

  test('show no choice for items that differ', () => {
    show(undefined);
    expect(screen.getAllByRole('radio', { checked: false })).toHaveLength(3);
  });
});

describe('a switch', () => {
  const show = (value: boolean | undefined) => ({
    ...showField(value, (field) => <SwitchField label="Loop" {...field} />),
    box: screen.getByRole<HTMLInputElement>('checkbox', { name: 'Loop' }),
  });

  test('turns by its label and by Space', async () => {
    const { user, changes } = show(false);
    await user.click(screen.getByText('Loop'));
    await user.keyboard(' ');
    expect(changes).toEqual([true, false]);
  });

  test('is half on for items that differ, and a click turns it on', async () => {
    const { user, changes, box } = show(undefined);
    expect(box.indeterminate).toBe(true);
    await user.click(box);
    expect([changes, box.checked, box.indeterminate]).toEqual([[true], true, false]);
  });
});

describe('a colour', () => {
  const PRESETS = ['#111111', '#222222', '#333333', '#444444', '#555555', '#666666'];
  const show = (value: string | undefined) => ({
    ...showField(value, (field) => <ColorField label="Colour" presets={PRESETS} {...field} />),
    picker: screen.getByLabelText<HTMLInputElement>('Colour'),
  });

  test('offers four presets, and marks the one in use', async () => {
    const { user, changes, picker } = show('#111111');
    expect(screen.getAllByRole('button', { name: /^Use / })).toHaveLength(4);
    await user.click(screen.getByRole('button', { name: 'Use #333333' }));
    expect([changes, picker.value]).toEqual([['#333333'], '#333333']);
    expect(screen.getByRole('button', { pressed: true }).getAttribute('aria-label')).toBe('Use #333333');
  });

  test('passes on any colour from the picker', () => {
    const { changes, picker } = show('#111111');
    // user-event cannot work the browser's own picker.
    fireEvent.input(picker, { target: { value: '#abcdef' } });
    expect([changes, screen.queryByRole('button', { pressed: true })]).toEqual([['#abcdef'], null]);
  });

  test.each([
    ['#AABBCC80', '#aabbcc'],
    [undefined, '#888888'],
  ])('shows %s in the picker as %s', (value, shown) => {
    expect(show(value).picker.value).toBe(shown);
  });
});
