import type { KeyboardEvent, ReactElement } from 'react';

/** Takes the place of a card's title. `onDone` gets what was typed or, after Escape, the old name. */
export function NewName({ name, onDone }: { name: string; onDone: (name: string) => void }): ReactElement {
  const keyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const { key, currentTarget: input, nativeEvent } = event;
    if (nativeEvent.isComposing || (key !== 'Escape' && key !== 'Enter')) return;
    // The card takes the focus, and Enter would go on to press it.
    event.preventDefault();
    if (key === 'Escape') input.value = name;
    input.closest('.card')!.querySelector('button')!.focus();
  };
  return (
    <span className="input">
      <input
        aria-label="New name"
        autoFocus
        data-editing
        defaultValue={name}
        onFocus={(event) => event.target.select()}
        onBlur={(event) => onDone(event.target.value)}
        onKeyDown={keyDown}
      />
    </span>
  );
}
