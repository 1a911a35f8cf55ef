import { unlessThrown } from './unlessThrown.ts';

// Small preferences. Where the browser blocks storage they are not remembered, which harms no level.

type Place = 'localStorage' | 'sessionStorage';

export function readSetting(name: string, place: Place = 'localStorage'): string | undefined {
  return unlessThrown(() => window[place].getItem(`marchline.${name}`)) ?? undefined;
}

export function writeSetting(name: string, value: string, place: Place = 'localStorage'): void {
  unlessThrown(() => window[place].setItem(`marchline.${name}`, value));
}

/** The theme that was last switched to, or else the system's. */
export function chosenTheme(): 'dark' | 'light' {
  const stored = readSetting('theme');
  if (stored === 'light' || stored === 'dark') return stored;
  return matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
}
