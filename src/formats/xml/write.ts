import type { Level } from '../../level/schema.ts';
import type { Written } from '../format.ts';
import type { Scalar } from '../shape.ts';
import { outlineLevel, type Outline } from '../write/outline.ts';
import { xmlWriter } from './writer.ts';

/** What XML holds as text: in an attribute, or in an element if it is a list's member. */
type Value = Extract<Outline, { kind: 'scalar' | 'numbers' }>;

function isValue(node: Outline): node is Value {
  return node.kind === 'scalar' || node.kind === 'numbers';
}

function scalarOf(node: Value): Scalar {
  return node.kind === 'scalar' ? node.value : node.values.join(' ');
}

export function writeXml(level: Level): Written {
  return outlineToXml('level', outlineLevel(level));
}

export function outlineToXml(rootName: string, outline: Outline): Written {
  const { escape, element, finish } = xmlWriter('  ');

  function lines(name: string, node: Outline): string[] {
    if (node.kind === 'list') return node.mapMembers((member) => lines(node.memberName, member)).flat();
    if (node.kind === 'properties')
      return node.entries.flatMap(([key, value]) => element('property', { name: key, type: typeof value, value }));
    if (isValue(node)) {
      const text = escape(scalarOf(node));
      // Without this, many parsers drop a row that is all spaces.
      return element(name, /^ | $/.test(text) ? { 'xml:space': 'preserve' } : {}, [text], true);
    }
    const attributes: Record<string, Scalar> = {};
    for (const [key, child] of node.entries) if (isValue(child)) attributes[key] = scalarOf(child);
    const children = node.entries.flatMap(([key, child]) => (isValue(child) ? [] : lines(key, child)));
    return element(name, attributes, children, node.terse);
  }

  return finish(lines(rootName, outline));
}
