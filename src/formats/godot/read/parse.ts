import { LIMITS } from '../../../level/limits.ts';
import { quote } from '../../message.ts';
import { CutShort, pastLimit, Refusal } from '../../read/report.ts';
import { treeGuard } from '../../read/tree.ts';

/** Such as `Vector2(1, 2)` or `SubResource("a")`. The numbers of a packed array stay text until they are wanted. */
export interface Call {
  name: string;
  args: Value[];
  packed?: string;
  offset: number;
}

export type Value = string | number | boolean | null | Value[] | Map<Value, Value> | Call;

/** A heading in square brackets, and the properties below it. */
export interface Section {
  tag: string;
  fields: Map<string, Value>;
  properties: Map<string, Value>;
  offset: number;
}

const SPACE = /\s*/y;
const WORD = /[\w.+#-]+/y;
const KEY = /[^=\n]*(?==)/y;
const PACKED = /^(Packed|Pool)(?!String)\w+Array$/;
const WORDS = new Map<string, Value>([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };

/** Reads the text of a scene or resource, as Godot 3 and 4 write it. */
export function parseSections(text: string): Section[] {
  const reader = new Reader(text);
  const sections: Section[] = [];
  while (reader.peek() !== undefined) {
    const last = sections.at(-1);
    if (!last || reader.peek() === '[') sections.push(reader.heading());
    else last.properties.set(reader.key(), reader.value(1));
  }
  return sections;
}

class Reader {
  private at = 0;
  private readonly text: string;
  private readonly guard = treeGuard();

  constructor(text: string) {
    this.text = text;
  }

  /** The next character that is no space and in no comment. */
  peek(): string | undefined {
    for (this.match(SPACE); this.text[this.at] === ';'; this.match(SPACE)) this.match(/.*/y);
    return this.text[this.at];
  }

  heading(): Section {
    const offset = this.at;
    this.guard(1, offset);
    this.expect('[');
    const tag = this.word();
    const fields = new Map<string, Value>();
    while (!this.take(']')) {
      const name = this.word();
      this.expect('=');
      fields.set(name, this.value(1));
    }
    return { tag, fields, properties: new Map(), offset };
  }

  key(): string {
    const key = this.peek() === '"' ? this.string() : this.match(KEY)?.trim();
    if (key === undefined && !this.text.includes('\n', this.at)) this.at = this.text.length;
    if (key === undefined) this.fail('a property, as in "name = value"');
    this.expect('=');
    return key;
  }

  value(depth: number): Value {
    const first = this.peek();
    const offset = this.at;
    this.guard(depth, offset);
    // These mark a StringName or a NodePath.
    if (this.take('&') || this.take('^') || this.take('@') || first === '"') return this.string();
    if (this.take('[')) return this.list(']', depth);
    if (this.take('{')) {
      const items = this.list('}', depth);
      return new Map(items.flatMap((key, i) => (i % 2 === 0 ? [[key, items[i + 1] ?? null] as const] : [])));
    }
    const name = this.word();
    // A typed collection, as in Array[int]([1, 2]).
    if ((name === 'Array' || name === 'Dictionary') && this.take('[')) this.list(']', depth);
    if (!this.take('(')) return WORDS.has(name) ? WORDS.get(name)! : Number.isNaN(Number(name)) ? name : Number(name);
    if (!PACKED.test(name)) return { name, args: this.list(')', depth), offset };
    const packed = this.match(/[^()[\]=]*(=+")?/y)!;
    this.expect(')');
    return { name, args: [], packed, offset };
  }

  /** Keys and their values follow one another, in a dictionary and in `Object(…)`. */
  private list(end: string, depth: number): Value[] {
    const items: Value[] = [];
    while (!this.take(end)) {
      items.push(this.value(depth + 1));
      if (!this.take(',') && !this.take(':') && this.peek() !== end) this.fail(`a comma or ${quote(end)}`);
    }
    return items;
  }

  private string(): string {
    this.expect('"');
    const start = this.at;
    while (this.text[this.at] !== '"') {
      if (this.at >= this.text.length) throw new CutShort('it ends inside the text that starts here', start - 1);
      this.at += this.text[this.at] === '\\' ? 2 : 1;
    }
    return this.text
      .slice(start, this.at++)
      .replace(/\\(?:u([\da-fA-F]{4})|([^]))/g, (_, code: string | undefined, letter: string) =>
        code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
      );
  }

  private word(): string {
    this.peek();
    return this.match(WORD) ?? this.fail('a name or a value');
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  private take(mark: string): boolean {
    const isNext = this.peek() === mark;
    if (isNext) this.at++;
    return isNext;
  }

  private expect(mark: string): void {
    if (!this.take(mark)) this.fail(quote(mark));
  }

  private fail(expected: string): never {
    if (this.at >= this.text.length) throw new CutShort(`it ends where ${expected} should follow`, this.at);
    throw new Refusal(`Not a valid Godot file: expected ${expected}.`, this.at);
  }
}

export function isCall(value: Value | undefined): value is Call {
  return typeof value === 'object' && value !== null && 'args' in value;
}

/** The items of an array, typed or not. Any other value is its own one item. */
export function itemsOf(value: Value | undefined): (Value | undefined)[] {
  const list = isCall(value) && value.name === 'Array' ? value.args[0] : value;
  return Array.isArray(list) ? list : [list];
}

/** The numbers of a vector, a transform or a packed array. Anything else has none. */
export function numbersOf(value: Value | undefined): number[] {
  if (!isCall(value)) return [];
  const items = value.packed?.trim()
    ? value.packed
        .trim()
        .replace(/,$/, '')
        .split(',', LIMITS.items + 1)
    : value.args;
  if (items.length > LIMITS.items) throw pastLimit(LIMITS.items, 'numbers in one array', value.offset);
  const numbers = items.map((item) => (typeof item === 'string' ? Number(item.trim() || NaN) : item));
  if (numbers.every((item) => typeof item === 'number') && numbers.every(Number.isFinite)) return numbers;
  throw new Refusal(`Not a valid Godot file: this ${value.name} holds something that is not a number.`, value.offset);
}
