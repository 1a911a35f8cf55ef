import { checkFieldCount, parentNode, scalarNode, treeGuard, type TreeNode } from '../read/tree.ts';
import { streamXml } from './stream.ts';

/** How a dialect wants its names and texts. An attribute that gives no pair is left out. */
interface Dialect {
  attribute: (name: string, value: string) => [key: string, value: string] | undefined;
  element: (name: string, content: string) => [key: string, value: string];
}

/** Any XML document, with attributes as scalars and elements as objects. */
export function parseXmlTree(text: string, dialect: Dialect): TreeNode {
  const guard = treeGuard();
  const open = [{ offset: 0, children: new Array<TreeNode>() }];
  streamXml(text, {
    open(offset) {
      guard(open.length, offset);
      open.push({ offset, children: [] });
    },
    attribute(name, written, offset) {
      const pair = dialect.attribute(name, written);
      if (pair) checkFieldCount(open.at(-1)!.children.push(scalarNode(pair[0], offset, pair[1])), offset);
    },
    close(name, content) {
      const { offset, children } = open.pop()!;
      const [key, value] = dialect.element(name, content);
      open.at(-1)!.children.push({ ...parentNode('object', key, offset, children), value });
    },
  });
  return open[0]!.children[0] ?? scalarNode('', 0, null);
}
