export function focusMap(): void {
  document.querySelector<HTMLElement>('.map')?.focus();
}

/** Hands the keys back to the editor. In a dialog, focus stays where it is. */
export function leaveField(field: HTMLElement): void {
  if (!field.closest('[role=dialog]')) focusMap();
}
