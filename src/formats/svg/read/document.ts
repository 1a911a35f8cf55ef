import { LIMITS } from '../../../level/limits.ts';
import { LONGEST_NAME } from '../../import/vocabulary.ts';
import { Refusal } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { TOO_LARGE } from '../../size.ts';
import { parseXmlTree } from '../../xml/tree.ts';

export interface SvgElement {
  tag: string;
  attributes: ReadonlyMap<string, string>;
  children: SvgElement[];
  text: string;
  offset: number;
}

const HEAD = 2 ** 16;
const ENTITY = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"<&]*)"|'([^'<&]*)')/g;

/** The name and the attributes of the first tag, past any declaration, comment or DOCTYPE. */
export function firstTag(text: string): string {
  const head = text.slice(0, HEAD).trimStart();
  return (head.startsWith('<') && /<([a-z][^<>]*)/i.exec(head.replace(/<!--[^]*?(-->|$)/g, ''))?.[1]) || '';
}

export function parseSvg(text: string): SvgElement {
  const tree = parseXmlTree(text, {
    attribute: (name, value) => [name.replace(/^\w+:href$/, 'href'), value.trim()],
    element: (name, content) => [name.replace(/^svg:/, ''), content],
    entities: entitiesOf(text),
  });
  return elementOf(tree);
}

/** Illustrator declares its namespaces and styles as entities. Only those of plain text are known. */
function entitiesOf(text: string): Map<string, string> {
  const declared = [...text.slice(0, HEAD).matchAll(ENTITY)];
  const entities = new Map(declared.map(([, name = '', double, single]) => [name, double ?? single ?? '']));
  let size = text.length;
  for (const [, name = ''] of text.matchAll(/&([\w.-]+);/g)) size += entities.get(name)?.length ?? 0;
  if (size > 2 * LIMITS.fileBytes) throw new Refusal(`With its entities written out: ${TOO_LARGE}`);
  return entities;
}

function elementOf({ key, value, offset, children }: TreeNode): SvgElement {
  const attributes = children.filter(({ kind }) => kind === 'scalar');
  return {
    tag: key,
    attributes: new Map(attributes.map((attribute) => [attribute.key, String(attribute.value)])),
    children: children.filter(({ kind }) => kind !== 'scalar').map(elementOf),
    text: String(value),
    offset,
  };
}

export function* everyElement(element: SvgElement): Generator<SvgElement> {
  yield element;
  for (const child of element.children) yield* everyElement(child);
}

/** What programs call a shape that nobody has named, such as `path1234`, `Layer_1` or `Vector 3`. */
const MADE_UP =
  /^(path|g|svg|svg_|use|rect|circle|ellipse|line|polyline|polygon|layer|group|vector|shape|xmlid|st|cls)[\W_]*\d[\W_\d]*$/i;

/** Its best name, and all the words that a person gave it. */
export function namesOf({ attributes, children }: SvgElement): { name: string; words: string } {
  const title = children.find(({ tag }) => tag === 'title')?.text.trim();
  // Illustrator writes a character that an id cannot hold by its code.
  const id = attributes
    .get('id')
    ?.replace(/_x([\dA-F]{2})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const labels = ['inkscape:label', 'data-name', 'aria-label'].map((name) => attributes.get(name));
  const names = [...labels, title, id].flatMap((name) => name?.slice(0, LONGEST_NAME) || []);
  const given = [...names, ...(attributes.get('class')?.slice(0, LONGEST_NAME).split(' ') ?? [])].filter(
    (name) => !MADE_UP.test(name),
  );
  return { name: names[0] ?? '', words: [...new Set(given)].join(' ').trim() };
}
