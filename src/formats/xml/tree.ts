import { SaxesParser } from 'saxes';
import { pastLimit } from '../read/report.ts';
import { checkFieldCount, parentNode, scalarNode, treeGuard, type TreeNode } from '../read/tree.ts';
import { syntaxError } from './syntaxError.ts';

/** Holds no data, so its faults are forgiven: space before the declaration, the declaration, and a DTD. */
const PROLOG = /^\s*(<\?xml\s[^<>]*\?>\s*)?(<!DOCTYPE\s[^"'>[]*(("[^"]*"|'[^']*')\s*){0,2}\[[^]*?\]\s*>)?/;

/** saxes can spend 60 bytes on each of these until a value or a comment ends, so they are counted between writes. */
const COSTLY = /[\t\n"'<?\]-]/;
const MOST_COSTLY = 5_000_000;
const WRITE_LENGTH = 2 ** 16;

/** How a dialect wants its names and texts. An attribute that gives no pair is left out. */
interface Dialect {
  attribute: (name: string, value: string) => [key: string, value: string] | undefined;
  element: (name: string, content: string, children: TreeNode[]) => [key: string, value: string, children?: TreeNode[]];
  /** Entities to know besides XML's own, as plain text. */
  entities?: ReadonlyMap<string, string>;
}

/** Any XML, with attributes as scalars and elements as objects. It expands no entity of its own accord, and nothing is fetched. */
export function parseXmlTree(text: string, dialect: Dialect): TreeNode {
  const source = text.replace(PROLOG, (prolog) => ' '.repeat(prolog.length));
  const parser = new SaxesParser({ position: false });
  for (const [name, value] of dialect.entities ?? []) parser.ENTITIES[name] = value;
  const guard = treeGuard();
  const open = [{ offset: 0, content: '', children: new Array<TreeNode>() }];
  let attributes = 0;
  let closed = '';
  /** Where the piece that saxes is reading began. It tells only where it is now. */
  let start = 0;

  parser.on('opentagstart', () => {
    const offset = source.lastIndexOf('<', parser.position - 2);
    guard(open.length, offset);
    open.push({ offset, content: '', children: [] });
    attributes = 0;
    start = parser.position;
  });
  parser.on('attribute', ({ name, value }) => {
    const offset = source.indexOf(name, start);
    checkFieldCount(++attributes, offset);
    const pair = dialect.attribute(name, value);
    if (pair) open.at(-1)!.children.push(scalarNode(pair[0], offset, pair[1]));
    start = parser.position;
  });
  parser.on('text', (content) => {
    open.at(-1)!.content += content;
    if (open.length > 1) start = parser.position - 1;
  });
  parser.on('cdata', ({ length }) => {
    start = parser.position;
    // The same text as saxes gives, without its cost.
    open.at(-1)!.content += source.slice(start - length - 3, start - 3);
  });
  parser.on('closetag', ({ name }) => {
    const element = open.pop()!;
    const [key, value, children = element.children] = dialect.element(name, element.content, element.children);
    open.at(-1)!.children.push({ ...parentNode('object', key, element.offset, children), value });
    [closed, start] = [name, parser.position];
  });
  parser.on('error', ({ message }) => {
    throw syntaxError(message, source, start, parser.position, closed);
  });

  for (let at = 0, costly = 0; at < source.length; at += WRITE_LENGTH) {
    const part = source.slice(at, at + WRITE_LENGTH);
    parser.write(part);
    if (start <= at) costly += part.split(COSTLY).length - 1;
    if (costly <= MOST_COSTLY) continue;
    throw pastLimit(MOST_COSTLY, 'tabs, line breaks and punctuation marks inside long values and comments', start);
  }
  parser.close();
  return open[0]!.children[0]!;
}

/** Without its namespace's prefix. */
export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
