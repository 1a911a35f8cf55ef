import { unlessThrown } from './unlessThrown.ts';

// Small preferences. Where the browser blocks storage they are not remembered, which harms no level.

type Place = 'localStorage' | 'sessionStorage';

export function readSetting(name: string, place: Place = 'localStorage'): string | undefined {
  return unlessThrown(() => window[place].getItem(`marchline.${name}`)) ?? undefined;
}

export function writeSetting(name: string, value: string, place: Place = 'localStorage'): void {
  unlessThrown(() => window[place].setItem(`marchline.${name}`, value));
}
