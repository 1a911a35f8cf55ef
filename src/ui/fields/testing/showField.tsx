import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState, type ReactElement } from 'react';
import { onTestFinished } from 'vitest';

type Field<Value> = (props: { value: Value | undefined; onChange: (value: Value) => void }) => ReactElement;

/** Shows a field before the map, as a panel does. The field gets back each value that it passes on. */
export function showField<Value>(first: Value | undefined, field: Field<Value>, { inDialog = false } = {}) {
  const changes: Value[] = [];
  function Panel() {
    const [value, setValue] = useState(first);
    const onChange = (next: Value) => {
      changes.push(next);
      setValue(next);
    };
    return (
      <>
        <div role={inDialog ? 'dialog' : undefined}>{field({ value, onChange })}</div>
        <section className="map" aria-label="Map" tabIndex={0} />
        <button onClick={() => setValue(first)}>Undo</button>
      </>
    );
  }
  render(<Panel />);
  onTestFinished(() => {
    cleanup();
    delete document.documentElement.dataset.keyboard;
  });
  return { user: userEvent.setup(), changes, map: screen.getByRole('region', { name: 'Map' }) };
}

/** Marks the page as the editor does once Tab has been pressed. */
export function arriveByKeyboard() {
  document.documentElement.dataset.keyboard = '';
}
