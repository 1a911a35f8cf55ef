import { quote } from '../message.ts';
import { looseName, type ListShape } from '../shape.ts';
import type { TreeNode } from './tree.ts';

/** For an object that stands where a list should: where the fault is, and the rest of a sentence that names the list. */
export function notAList(node: TreeNode, { member, memberName }: ListShape): { offset: number; complaint: string } {
  const fields = member.kind === 'object' ? member.fields : [];
  const needed = fields.filter(({ required }) => required).map(({ key }) => key);
  // Of all objects, only an XML element has a text, even if an empty one.
  if (node.value === null) {
    const sample = `{ ${needed.map((key) => `"${key}": …`).join(', ') || '…'} }`;
    const advice = member.kind === 'object' ? ` Write it as [${sample}].` : '';
    return { offset: node.offset, complaint: `must be a list, not an object.${advice}` };
  }
  const stray = node.children.find(({ key }) => looseName(key) !== looseName(memberName));
  const what = stray ? `the ${stray.kind === 'scalar' ? 'attribute' : 'element'} ${quote(stray.key)}` : 'text';
  const choice = looseName(stray?.key ?? '');
  const chooser = fields.find(({ shape }) => shape.kind === 'scalar' && shape.options?.includes(choice));
  const attributes = chooser ? [`${chooser.key}="${choice}"`] : needed.map((key) => `${key}="…"`);
  const advice = attributes.length > 0 ? ` Write <${memberName} ${attributes.join(' ')}/>.` : '';
  return {
    offset: (stray ?? node).offset,
    complaint: `can hold only <${memberName}> elements, not ${what}.${advice}`,
  };
}
