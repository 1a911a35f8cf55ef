import type { Level } from '../../level/schema.ts';
import { quote, type Message } from '../message.ts';
import type { Scalar } from '../shape.ts';
import { outlineLevel, type Outline } from '../write/outline.ts';
import { encodeForbidden, escapeMarkup } from './escape.ts';

/** What XML holds as text: in an attribute, or in an element if it is a list's member. */
type Value = Extract<Outline, { kind: 'scalar' | 'numbers' }>;

function isValue(node: Outline): node is Value {
  return node.kind === 'scalar' || node.kind === 'numbers';
}

export function writeXml(level: Level): { text: string; messages: Message[] } {
  return outlineToXml('level', outlineLevel(level));
}

export function outlineToXml(rootName: string, outline: Outline): { text: string; messages: Message[] } {
  const messages: Message[] = [];

  function escape(value: Scalar): string {
    if (typeof value !== 'string') return String(value);
    const encoded = encodeForbidden(value);
    if (encoded !== value && messages.length === 0) {
      const text = `XML cannot hold ${quote(value)} as it is, so it is written as ${quote(encoded)}. Marchline reads such codes back; other programs will see them as written.`;
      messages.push({ severity: 'warning', text });
    }
    return escapeMarkup(encoded);
  }

  function textOf(node: Value): string {
    return node.kind === 'scalar' ? escape(node.value) : node.values.join(' ');
  }

  function lines(name: string, node: Outline, indent: string): string[] {
    if (node.kind === 'list') return node.mapMembers((member) => lines(node.memberName, member, indent)).flat();
    if (node.kind === 'properties') {
      return node.entries.map(
        ([key, value]) => `${indent}<property name="${escape(key)}" type="${typeof value}" value="${escape(value)}"/>`,
      );
    }
    if (isValue(node)) {
      const text = textOf(node);
      // Without this, many parsers drop a row that is all spaces.
      const space = /^ | $/.test(text) ? ' xml:space="preserve"' : '';
      return [`${indent}<${name}${space}>${text}</${name}>`];
    }
    const attributes = node.entries.map(([key, child]) => (isValue(child) ? ` ${key}="${textOf(child)}"` : ''));
    const start = `${indent}<${name}${attributes.join('')}`;
    const inner = node.terse ? '' : `${indent}  `;
    const children = node.entries.flatMap(([key, child]) => (isValue(child) ? [] : lines(key, child, inner)));
    if (children.length === 0) return [`${start}/>`];
    return node.terse ? [`${start}>${children.join('')}</${name}>`] : [`${start}>`, ...children, `${indent}</${name}>`];
  }

  const body = lines(rootName, outline, '').join('\n');
  return { text: `<?xml version="1.0" encoding="UTF-8"?>\n${body}\n`, messages };
}
