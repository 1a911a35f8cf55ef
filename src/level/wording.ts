import type { Group, Level, Wave } from './schema.ts';

/** A number for reading: at most `decimals` decimals and no trailing zeros. */
export function figure(value: number, decimals = 2): string {
  return Number.isFinite(value) ? String(Number(value.toFixed(decimals))) : '∞';
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** Seconds as `m:ss.d`. */
export function clockText(seconds: number, decimals = 1): string {
  if (!Number.isFinite(seconds)) return 'never';
  const rounded = Number(seconds.toFixed(decimals));
  const rest = (rounded % 60).toFixed(decimals).padStart(decimals > 0 ? decimals + 3 : 2, '0');
  return `${Math.floor(rounded / 60)}:${rest}`;
}

const LONGEST_QUOTE = 40;

/** A file's own text, made short and visible enough to stand in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function levelName(level: { name: string }): string {
  return level.name || 'Untitled level';
}

export function nameOf(item: { id: string; name: string }): string {
  return item.name || item.id;
}

/** As in "A, B and 9 more". */
export function namesText(names: readonly string[], most = 12): string {
  const rest = names.length > most ? [`${names.length - most + 1} more`] : [];
  return new Intl.ListFormat('en-GB').format([...names.slice(0, most - rest.length), ...rest]);
}

const MOST_NAMED = 3;

/** A few items by name, or many by their number. */
export function namesOf(items: readonly { id: string; name: string }[], noun: string, many?: string): string {
  return items.length > MOST_NAMED
    ? counted(items.length, noun, many)
    : new Intl.ListFormat('en-GB').format(items.map(nameOf));
}

export function waveName(level: Level, wave: Wave): string {
  return wave.name || `Wave ${level.waves.indexOf(wave) + 1}`;
}

export function groupName(level: Level, group: Group): string {
  const enemy = level.enemies.find(({ id }) => id === group.enemy);
  return `${group.endless ? '∞' : group.count} × ${enemy ? nameOf(enemy) : 'no enemy'}`;
}

/** `base` or, when that is taken, the first free name that counts on from it: `Road 2`, or `Round 6` after `Round 5`. */
export function freeName(base: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  const digits = /\d{1,9}$/.exec(base)?.[0];
  const stem = digits ? base.slice(0, -digits.length) : `${base} `;
  let name = base;
  for (let n = Number(digits ?? 1) + 1; taken.has(name); n++)
    name = stem + String(n).padStart(digits?.length ?? 1, '0');
  return name;
}
