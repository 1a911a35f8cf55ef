export function focusMap(): void {
  document.querySelector<HTMLElement>('.map')?.focus();
}

/** Hands the keys back to the editor. In a dialog, focus stays where it is. */
export function leaveField(field: HTMLElement): void {
  if (!field.closest('[role=dialog]')) focusMap();
}

/** After a menu closes, keys should go to the map and not reopen the menu. */
export function returnToMap(event: Event): void {
  event.preventDefault();
  if (document.activeElement === document.body) focusMap();
}

/** After Enter, someone who came by mouse expects shortcuts to work again; someone who came by Tab, to keep their place. */
export function confirmField(field: HTMLElement): void {
  if (!('keyboard' in document.documentElement.dataset)) leaveField(field);
}
