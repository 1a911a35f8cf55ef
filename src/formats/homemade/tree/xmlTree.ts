import type { TreeNode } from '../../read/tree.ts';
import { localName, parseXmlTree } from '../../xml/tree.ts';

const MARKUP_ATTRIBUTE = /^(xmlns$|xmlns:|xml:|xsi:)/;

/** Without namespaces, or the spaces around values. */
export function xmlTree(text: string): TreeNode {
  const tidy = (name: string, value: string): [string, string] => [localName(name), value.trim()];
  return parseXmlTree(text, {
    attribute: (name, value) => (MARKUP_ATTRIBUTE.test(name) ? undefined : tidy(name, value)),
    element: tidy,
  });
}
