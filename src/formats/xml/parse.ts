import { quote } from '../message.ts';
import { Refusal, type Report } from '../read/report.ts';
import { checkFieldCount, parentNode, scalarNode, treeGuard, type TreeNode } from '../read/tree.ts';
import { decodeForbidden } from './escape.ts';
import { gatherProperties } from './properties.ts';
import { streamXml } from './stream.ts';

/** Attributes that speak to XML tools and hold nothing of the level. */
const MARKUP_ATTRIBUTE = /^(xmlns$|xmlns:|xml:|xsi:)|:(noNamespaceS|s)chemaLocation$/;

/** Each element becomes an object whose fields are its attributes and child elements. */
export function parseXml(text: string, report: Report): TreeNode {
  const guard = treeGuard();
  const outside = { offset: 0, children: new Array<TreeNode>() };
  const ancestors: (typeof outside)[] = [];
  let current = outside;
  let attributes = 0;

  streamXml(text, {
    open(offset) {
      ancestors.push(current);
      guard(ancestors.length, offset);
      current = { offset, children: [] };
      attributes = 0;
    },
    attribute(name, value, offset) {
      checkFieldCount(++attributes, offset);
      if (!MARKUP_ATTRIBUTE.test(name))
        current.children.push(scalarNode(localName(name), offset, decodeForbidden(value)));
    },
    close(name, content) {
      const key = localName(name);
      const element = parentNode('object', key, current.offset, gatherProperties(key, current.children, report));
      element.value = decodeForbidden(content);
      current = ancestors.pop() ?? outside;
      current.children.push(element);
    },
  });

  const [root] = outside.children;
  if (root?.key.toLowerCase() === 'level') return root;
  throw new Refusal(
    `This is not a Marchline level: its root element is ${quote(root?.key ?? '')}, not "level".`,
    root?.offset,
  );
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
