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

export function levelName(level: Level): string {
  return level.name || 'Untitled level';
}

export function nameOf(item: { id: string; name: string }): string {
  return item.name || item.id;
}

export function waveName(level: Level, wave: Wave): string {
  return wave.name || `Wave ${level.waves.indexOf(wave) + 1}`;
}

export function groupName(level: Level, group: Group): string {
  const enemy = level.enemies.find(({ id }) => id === group.enemy);
  return `${group.endless ? '∞' : group.count} × ${enemy ? nameOf(enemy) : 'no enemy'}`;
}

/** `base`, or `base 2`, `base 3`… when it is taken. */
export function freeName(base: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  const stem = base.replace(/ \d+$/, '');
  let name = base;
  for (let n = 2; taken.has(name); n++) name = `${stem} ${n}`;
  return name;
}
