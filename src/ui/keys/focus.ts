export function focusMap(): void {
  document.querySelector<HTMLElement>('.map')?.focus();
}

export function focusGameMap(): void {
  document.querySelector<HTMLElement>('.game-map')?.focus();
}

export function isInDialog(element: HTMLElement): boolean {
  return element.closest('[role=dialog]') !== null;
}

/** A field has `data-editing` while Escape would cancel its edit. That Escape must not close its dialog too. */
export function leaveEscapeToField(event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.closest('[data-editing]')) event.preventDefault();
}

/** Hands the keys back to the editor. In a dialog, focus stays where it is. */
export function leaveField(field: HTMLElement): void {
  if (!isInDialog(field)) focusMap();
}

/** After a menu closes, keys should go to the map and not reopen the menu. */
export function returnToMap(event: Event): void {
  event.preventDefault();
  if (document.activeElement === document.body) focusMap();
}

/** Whether the designer has pressed Tab since they last used a pointer. */
export function cameByKeyboard(): boolean {
  return document.documentElement.hasAttribute('data-keyboard');
}

export function setCameByKeyboard(isByKeyboard: boolean): void {
  document.documentElement.toggleAttribute('data-keyboard', isByKeyboard);
}

/** After Enter or a choice, someone who came by mouse expects shortcuts to work again; someone who came by Tab, to keep their place. */
export function confirmField(field: HTMLElement): void {
  if (!cameByKeyboard()) leaveField(field);
}

/** Never a button that deletes, which the next Enter would press. */
const FOCUSABLE =
  ':is(button, input, select, summary, [tabindex="0"]):not(:disabled, [aria-label^=Delete], [aria-label^=Remove])';
const PANEL = '.inspector, section, nav, header';

/**
 * When the focused control is removed or disabled, the focus would fall to the page. It goes to the map instead or,
 * for someone who came by Tab, to the nearest control that is left in the same panel.
 */
export function attachFocusKeeper(): () => void {
  let path: HTMLElement[] = [];
  const remember = (event: FocusEvent): void => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  };
  const observer = new MutationObserver(() => {
    const [focused] = path;
    if (!focused || (focused.isConnected && !focused.matches(':disabled'))) return;
    const around = path.filter((element) => element.isConnected);
    const isLost = document.activeElement === document.body || document.activeElement === focused;
    // Dialogs and menus see to their own.
    const isOurs = path.some((element) => element.matches('.workspace')) && !document.querySelector('[role=dialog]');
    path = [];
    if (!isLost || !isOurs) return;
    const panel = around.slice(0, around.findIndex((element) => element.matches(PANEL)) + 1);
    const nearest = panel.map((element) => element.querySelector<HTMLElement>(FOCUSABLE)).find(Boolean);
    if (nearest && cameByKeyboard()) nearest.focus();
    else focusMap();
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  document.addEventListener('focusin', remember);
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', remember);
  };
}
