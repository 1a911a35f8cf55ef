import { useState } from 'react';
import { readSetting, writeSetting } from '../../storage/settings.ts';

/** State that outlasts a reload. It is empty until it is first set. */
export function useSetting(name: string): [value: string, set: (value: string) => void] {
  const [value, setValue] = useState(() => readSetting(name) ?? '');
  const set = (next: string): void => {
    setValue(next);
    writeSetting(name, next);
  };
  return [value, set];
}
