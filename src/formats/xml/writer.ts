import type { Written } from '../format.ts';
import { quote, warning } from '../message.ts';
import { encodeForbidden, escapeMarkup } from './escape.ts';

export interface XmlWriter {
  escape: (value: unknown) => string;
  /** An element as lines, or as one line if `inline`. Its children are markup, so text among them needs `escape`. */
  element: (name: string, attributes: object, children?: string[], inline?: boolean) => string[];
  finish: (root: string[]) => Written;
}

/** Writes one document, and warns of the first value that XML cannot hold. */
export function xmlWriter(indent: string): XmlWriter {
  const warnings: string[] = [];

  function escape(value: unknown): string {
    if (typeof value !== 'string') return String(value);
    const encoded = encodeForbidden(value);
    if (encoded !== value)
      warnings[0] ??= `XML cannot hold ${quote(value)} as it is, so it is written as ${quote(encoded)}. Marchline reads such codes back; other programs will see them as written.`;
    return escapeMarkup(encoded);
  }

  function element(name: string, attributes: object, children: string[] = [], inline = false): string[] {
    const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(value)}"`);
    const start = `<${name}${written.join('')}`;
    if (children.length === 0) return [`${start}/>`];
    if (inline) return [`${start}>${children.join('')}</${name}>`];
    return [`${start}>`, ...children.map((line) => indent + line), `</${name}>`];
  }

  return {
    escape,
    element,
    finish: (root) => ({
      text: `<?xml version="1.0" encoding="UTF-8"?>\n${root.join('\n')}\n`,
      messages: warnings.map(warning),
    }),
  };
}
