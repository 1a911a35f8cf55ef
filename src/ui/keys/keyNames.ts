const IS_MAC = typeof navigator === 'object' && /Mac|iPhone|iPad/.test(navigator.platform);

const SHOWN: Record<string, string> = {
  Mod: IS_MAC ? '⌘' : 'Ctrl',
  Alt: IS_MAC ? '⌥' : 'Alt',
  Escape: 'Esc',
  Delete: 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A key press as the command table writes it, such as `Mod+Shift+Z`. */
export function keysOf(event: KeyPress): string {
  // On a layout with no Latin letters, and under a Mac's Option key, the key's place stands for its letter.
  const foreign = event.key === 'Dead' || /^[^ -~]$/.test(event.key);
  const key = (foreign && /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]) || event.key;
  // Layouts differ on which signs need Shift.
  const isSign = /^[^a-z ]$/i.test(key);
  const held = [(event.ctrlKey || event.metaKey) && 'Mod', event.altKey && 'Alt', event.shiftKey && !isSign && 'Shift'];
  return [...held.filter(Boolean), key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key].join('+');
}

export function shownKeys(keys: string): string {
  return keys
    .split(/\+(?=.)/)
    .map((key) => SHOWN[key] ?? key)
    .join(IS_MAC ? ' ' : '+');
}

/** Fills `{Mod}` and `{Alt}` in a hint with this computer's names for them. */
export function withKeyNames(text: string): string {
  return text.replace(/\{(Mod|Alt)\}/g, (_, key: string) => SHOWN[key]!);
}
