// Small preferences. Where the browser blocks storage they are not remembered, which harms no level.

type Place = 'localStorage' | 'sessionStorage';

export function readSetting(name: string, place: Place = 'localStorage'): string | undefined {
  try {
    return window[place].getItem(`marchline.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeSetting(name: string, value: string, place: Place = 'localStorage'): void {
  try {
    window[place].setItem(`marchline.${name}`, value);
  } catch {
    // Not remembered.
  }
}
