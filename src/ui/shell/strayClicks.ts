const DESTROYS = /^(Delete|Remove)\b/;

/**
 * A double-click's second click must not press whatever the first one moved under the pointer: the next row's Delete,
 * or the answer to a question. Gives the function that stops this.
 */
export function ignoreStrayClicks(): () => void {
  let first: Element | null = null;
  const judge = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (event.detail === 1) first = button;
    if (event.detail < 2 || !button) return;
    // A list may give a deleted row's button to the next row.
    if (button === first && !DESTROYS.test(button.getAttribute('aria-label') ?? button.textContent.trim())) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', judge, true);
  return () => window.removeEventListener('click', judge, true);
}
