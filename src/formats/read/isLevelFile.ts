import { decode } from './decode.ts';
import { editDistance } from './nearest.ts';
import { Report } from './report.ts';

type Field = [name: string, value: string];

/** Far more than a level's root has. */
const MOST_FIELDS = 1000;
/** Text pasted from a chat may still have its code fence. */
const FENCE = /^\s*(```.*\s*)?/;

// Neither is a parser: a level must be known for one however broken its syntax.
const JSON_TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}[\]:,]|[^\s{}[\]:,"]+/g;
const XML_TOKEN = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<(\/?)([\w:.-]+)([^<>]*)>?([^<]{0,60})/g;
const XML_ATTRIBUTE = /(?<![\w:.-])([\w:.-]+)\s*=\s*["'“]?([^\s"'”]*)/g;

/** Whether this is meant as a Marchline level, even a broken or newer one, and so is for `readLevel` to judge. */
export function isLevelFile(input: Uint8Array | string): boolean {
  try {
    const text = decode(input, new Report()).replace(FENCE, '');
    if (text.startsWith('<')) return namesALevel(xmlFields(text));
    return /^(\{|\/[/*])/.test(text) && namesALevel(jsonFields(text));
  } catch {
    // What is too large or is not text gets the same refusal from every reader.
    return false;
  }
}

function namesALevel(fields: Iterable<Field>): boolean {
  const names = new Set<string>();
  let count = 0;
  for (const [name, value] of fields) {
    if (++count > MOST_FIELDS) break;
    const key = letters(name);
    if (editDistance(key, 'format') <= 2) {
      if (letters(value).startsWith('marchlineroute')) return false;
      if (editDistance(letters(value), 'marchline') <= 2 || letters(value).startsWith('marchline')) return true;
    }
    if (key !== 'grid' || value !== '[') names.add(key);
  }
  // With its format lost or wrong, a level still shows in the fields beside it.
  const has = (...keys: string[]): boolean => keys.every((key) => names.has(key));
  return has('version', 'grid') && (has('format') || has('paths', 'enemies', 'waves'));
}

function letters(text: string): string {
  return text
    .slice(0, 40)
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

/** The root's fields, each with the first token of its value. */
function* jsonFields(text: string): Generator<Field> {
  let depth = 0;
  let [beforeLast, last] = ['', ''];
  for (const [token] of text.matchAll(JSON_TOKEN)) {
    if (token.startsWith('/')) continue;
    if (depth === 1 && (last === ':' || letters(last) === 'format')) yield [last === ':' ? beforeLast : last, token];
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    [beforeLast, last] = [last, token];
  }
}

/** The root's attributes and children. */
function* xmlFields(text: string): Generator<Field> {
  let depth = 0;
  for (const [, closing, name, attributes = '', content = ''] of text.matchAll(XML_TOKEN)) {
    if (name === undefined) continue;
    if (closing) {
      depth--;
      continue;
    }
    if (depth === 0) {
      if (name === 'routes') return;
      for (const [, key = '', value = ''] of attributes.matchAll(XML_ATTRIBUTE)) yield [key, value];
    }
    if (depth === 1) yield [name, content.trim()];
    if (!attributes.endsWith('/')) depth++;
  }
}
