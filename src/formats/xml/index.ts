import { CSHARP_LOADER, LEVEL_FAMILY, AS_XML, type Format } from '../format.ts';
import { quote } from '../message.ts';
import { Refusal, type Report } from '../read/report.ts';
import type { TreeNode } from '../read/tree.ts';
import { decodeForbidden } from './escape.ts';
import { gatherProperties } from './properties.ts';
import { parseXmlTree } from './tree.ts';
import { writeXml } from './write.ts';

export const xml: Format = {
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

/** Each element becomes an object whose fields are its attributes and child elements. */
function parseXml(text: string, report: Report): TreeNode {
  const root = parseXmlTree(text, {
    attribute: (name, value) => (MARKUP_ATTRIBUTE.test(name) ? undefined : [localName(name), decodeForbidden(value)]),
    element(name, content, children) {
      const key = localName(name);
      return [key, decodeForbidden(content), gatherProperties(key, children, report)];
    },
  });
  if (root.key.toLowerCase() === 'level') return root;
  throw new Refusal(`This is not a Marchline level: its root element is ${quote(root.key)}, not "level".`, root.offset);
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
