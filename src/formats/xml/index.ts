import { AS_XML, CSHARP_LOADER, LEVEL_FAMILY, type ReadableFormat } from '../format.ts';
import { quote } from '../message.ts';
import { notWrittenBack, Refusal, type Report } from '../read/report.ts';
import type { TreeNode } from '../read/tree.ts';
import { decodeForbidden } from './escape.ts';
import { gatherProperties } from './properties.ts';
import { localName, parseXmlTree } from './tree.ts';
import { writeXml } from './write.ts';

export const xml: ReadableFormat = {
  id: 'xml',
  label: 'XML',
  ...AS_XML,
  family: LEVEL_FAMILY,
  companions: [CSHARP_LOADER, { label: 'Schema', url: 'schemas/level.xsd' }],
  reader: { recognises: (text) => /^\s*</.test(text), parse: parseXml },
  write: writeXml,
};

/** Attributes that speak to XML tools and hold nothing of the level. */
const MARKUP_ATTRIBUTE = /^(xmlns$|xmlns:|xml:|xsi:)|:(noNamespaceS|s)chemaLocation$/;

/** A comment, a DOCTYPE, an instruction or a link to a schema. The first choice passes over where they are only text. */
const ASIDE =
  /<!\[CDATA\[[^]*?\]\]>|(<!--)|(<!DOCTYPE)|(<\?(?!xml\s))|(\s[\w.-]+:(?:noNamespaceS|s)chemaLocation\s*=)/g;

/** Each element becomes an object whose fields are its attributes and child elements. */
function parseXml(text: string, report: Report): TreeNode {
  const root = parseXmlTree(text, {
    attribute: (name, value) => (MARKUP_ATTRIBUTE.test(name) ? undefined : [localName(name), decodeForbidden(value)]),
    element(name, content, children) {
      const key = localName(name);
      return [key, decodeForbidden(content), gatherProperties(key, children, report)];
    },
  });
  noteAside(text, report);
  if (root.key.toLowerCase() === 'level') return root;
  throw new Refusal(`This is not a Marchline level: its root element is ${quote(root.key)}, not "level".`, root.offset);
}

function noteAside(text: string, report: Report): void {
  for (const { 1: comment, 2: doctype, 3: instruction, 4: schema, index } of text.matchAll(ASIDE)) {
    const what =
      (comment && 'A comment') ??
      (doctype && 'A DOCTYPE') ??
      (instruction && 'An instruction') ??
      (schema && 'A link to a schema');
    if (what) return report.passOver(index, () => notWrittenBack(what));
  }
}
