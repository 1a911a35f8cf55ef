/** Makes a half-typed field hand over its value. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  // A real blur sends no event once the window has lost focus.
  field.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
}

/** A press elsewhere or a dropped file acts before the focus moves, if it moves at all. What was typed must go first. */
export function attachTyping(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener(
    'pointerdown',
    ({ target }) => {
      // A notice offers to undo the last step, which must not become another one first.
      // A cell's list of options finishes the typing itself.
      const isApart = target instanceof Element && target.closest('.toast, .sheet-options') !== null;
      if (target !== document.activeElement && !isApart) commitTyping();
    },
    options,
  );
  window.addEventListener('drop', commitTyping, options);
  return () => listening.abort();
}
