// Small preferences. Where the browser blocks storage they last for the visit only, which harms no level.

export function readSetting(name: string): string | undefined {
  try {
    return localStorage.getItem(`marchline.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeSetting(name: string, value: string): void {
  try {
    localStorage.setItem(`marchline.${name}`, value);
  } catch {
    // See above.
  }
}
