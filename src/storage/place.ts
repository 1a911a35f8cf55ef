import { readSetting, writeSetting } from './settings.ts';

// What is open: `level:ID`, `example:FILE` or `new`. A tab remembers its own, and a new tab takes the newest.

export function rememberPlace(place: string): void {
  writeSetting('open', place, 'sessionStorage');
  writeSetting('open', place);
  writeSetting('openedAt', String(Date.now()));
}

/** A killed browser can lose its last settings, so a level that was edited after them wins. */
export function lastPlace(newest?: { id: string; editedAt: number }): string | undefined {
  const isLater = newest && newest.editedAt > Number(readSetting('openedAt') ?? 0);
  return readSetting('open', 'sessionStorage') ?? (isLater ? `level:${newest.id}` : readSetting('open'));
}
