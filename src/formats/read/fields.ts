import { quote } from '../message.ts';
import { looseName, type Field, type ListShape, type ObjectShape } from '../shape.ts';
import { nearest } from './nearest.ts';
import { notWrittenBack, type Report } from './report.ts';
import { parentNode, type TreeNode } from './tree.ts';

export function repeatedWarning(name: string): string {
  return `${quote(name)} is given more than once. Only this last value is kept.`;
}

/** Finds the node for each field of an object. Members named in the singular, as in XML, are gathered into their list. */
export function matchFields(node: TreeNode, shape: ObjectShape, report?: Report): Map<Field, TreeNode> {
  const matched = new Map<Field, TreeNode>();
  const gathered = new Map<Field, TreeNode[]>();
  for (const child of node.children) {
    const name = shape.byName.has(child.key) ? child.key : looseName(child.key);
    const field = shape.byName.get(name);
    if (!field) {
      if (name === '$schema') report?.passOver(child.offset, () => notWrittenBack('The "$schema" key'));
      else report?.lose(child.offset, () => unknownWarning(child.key, shape));
    } else if (field.shape.kind === 'list' && child.kind !== 'list' && name === looseName(field.shape.memberName)) {
      const members = gathered.get(field);
      if (members) members.push(child);
      else gathered.set(field, [child]);
    } else {
      if (matched.has(field)) report?.lose(child.offset, () => repeatedWarning(field.key));
      matched.set(field, field.shape.kind === 'list' ? unwrapped(child, field.shape) : child);
    }
  }
  for (const [field, members] of gathered) {
    const list = matched.get(field);
    if (list && list.kind !== 'list') continue;
    const all = [...(list?.children ?? []), ...members].sort((a, b) => a.offset - b.offset);
    matched.set(field, parentNode('list', field.key, all[0]?.offset ?? node.offset, all));
  }
  return matched;
}

/** Serialisers wrap a list's members in an element of its own: `<paths><path/></paths>`. */
function unwrapped(node: TreeNode, { memberName }: ListShape): TreeNode {
  const name = looseName(memberName);
  const isWrapper =
    node.kind === 'object' && !hasText(node) && node.children.every(({ key }) => looseName(key) === name);
  return isWrapper ? { ...node, kind: 'list' } : node;
}

export function hasText(node: TreeNode): boolean {
  return node.value !== null && String(node.value).trim() !== '';
}

function unknownWarning(key: string, shape: ObjectShape): string {
  const names = shape.fields.flatMap((field) =>
    field.shape.kind === 'list' ? [field.key, field.shape.memberName] : [field.key],
  );
  const meant = nearest(key, names);
  return `Unknown field ${quote(key)} is left out.${meant ? ` The nearest known name is ${quote(meant)}.` : ''}`;
}
