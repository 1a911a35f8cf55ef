import { checkFieldCount, parentNode, scalarNode, treeGuard, type TreeNode } from '../read/tree.ts';
import { streamXml } from '../xml/stream.ts';

/** Any XML document, with attributes as scalars and elements as objects. */
export function xmlTree(text: string): TreeNode {
  const guard = treeGuard();
  const open = [{ offset: 0, children: new Array<TreeNode>() }];
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  let root = scalarNode('', 0, null);
  streamXml(text, {
    open(offset) {
      guard(open.length, offset);
      open.push({ offset, children: [] });
    },
    attribute(name, value, offset) {
      if (/^(xmlns$|xmlns:|xml:|xsi:)/.test(name)) return;
      checkFieldCount(open.at(-1)?.children.push(scalarNode(localName(name), offset, value.trim())) ?? 0, offset);
    },
    close(name, content) {
      const { offset = 0, children = [] } = open.pop() ?? {};
      root = { ...parentNode('object', localName(name), offset, children), value: content.trim() };
      open.at(-1)?.children.push(root);
    },
  });
  return root;
}
