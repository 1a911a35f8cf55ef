import type { Point } from '../level/geometry.ts';
import { counted, quote } from '../level/wording.ts';

/** A place in a file. Both numbers count from 1. */
export interface Position {
  line: number;
  column: number;
}

export interface Message {
  severity: 'error' | 'warning';
  text: string;
  line?: number;
  column?: number;
}

export type Warn = (text: string) => void;

export function warning(text: string): Message {
  return { severity: 'warning', text };
}

export { quote };

/** The first thing in a file that saving over it would destroy, such as a comment. */
export type Loss = Omit<Message, 'severity'>;

/** The keys and indexes that lead to a value in a level. */
export type ValuePath = (string | number)[];

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** As in code: `paths[0].waypoints[2].x`. */
export function formatPath(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return steps.join('').slice(1) || 'the level';
}

/** A long path by its end, since `quote` would cut off the name of the file. */
export function pathEnd(path: string): string {
  return path.length > 40 ? `…${path.slice(-39)}` : path;
}

const MOST_NAMED = 8;

/** A few names in quotes, and a count of the rest. */
export function listing(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${formatCount(names.length - MOST_NAMED)} more` : '';
  return names.slice(0, MOST_NAMED).map(quote).join(', ') + more;
}

/** As in `2 cells right and 1 cell up`, or nothing for no shift. */
export function shiftText({ x, y }: Point): string {
  const step = (cells: number, forward: string, back: string): string[] =>
    cells === 0 ? [] : [`${counted(Math.abs(cells), 'cell')} ${cells > 0 ? forward : back}`];
  return [...step(x, 'right', 'left'), ...step(y, 'down', 'up')].join(' and ');
}
