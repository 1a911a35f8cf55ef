import type { Point } from '../../../level/geometry.ts';

// A scene is written in Godot 3's text format, in the words that Godot 4 still reads.

/** Text that is written as it stands, such as `Vector2( 1, 2 )`. */
export class Literal {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Value = string | number | boolean | Literal | Value[] | Fields;
/** One that is undefined is left out. */
export interface Fields {
  [key: string]: Value | undefined;
}

const ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r' };

export function vector({ x, y }: Point): Literal {
  return new Literal(`Vector2( ${x}, ${y} )`);
}

/** Godot reads a `\u` code past ASCII as a byte, so letters stand as they are. It can hold no NUL or half a pair. */
function text(value: string): string {
  return `"${value.replace(/["\\\n\r]|[\p{Cs}\0]/gu, (sign) => ESCAPES[sign] ?? '\uFFFD')}"`;
}

function entriesOf(fields: Fields): [string, Value][] {
  return Object.entries(fields).filter((entry): entry is [string, Value] => entry[1] !== undefined);
}

function written(value: Value): string {
  if (typeof value === 'string') return text(value);
  // With no point or exponent, a large number would overflow an integer.
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : `${value}`;
  if (typeof value === 'boolean') return `${value}`;
  if (value instanceof Literal) return value.text;
  if (Array.isArray(value)) return `[ ${value.map(written).join(', ')} ]`;
  const entries = entriesOf(value).map(([key, member]) => `${text(key)}: ${written(member)}`);
  return `{ ${entries.join(', ')} }`;
}

/** A heading such as `[node name="Road"]`, and the properties under it. */
export function section(tag: string, attributes: Fields, properties: Fields = {}): string {
  const heading = entriesOf(attributes).map(([key, value]) => ` ${key}=${written(value)}`);
  const lines = entriesOf(properties).map(([key, value]) => `${key} = ${written(value)}\n`);
  return `[${tag}${heading.join('')}]\n${lines.join('')}`;
}

/** Godot 3 reads the first form and Godot 4 the second, and each passes over the other's. */
export function metadata(fields: Fields): Fields {
  const each = entriesOf(fields).map(([key, value]): [string, Value] => [`metadata/${key}`, value]);
  return { ['__meta__']: fields, ...Object.fromEntries(each) };
}

const LONGEST_NAME = 80;

/** Without the signs that a node path gives a meaning to. */
export function nodeName(name: string, otherwise: string): string {
  const words = name.replace(/[.:@/"%\\\p{C}\s]+/gu, ' ').trim();
  return (
    Array.from(words.slice(0, 2 * LONGEST_NAME))
      .slice(0, LONGEST_NAME)
      .join('')
      .trim() || otherwise
  );
}
