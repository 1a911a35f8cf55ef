import { clamp, type Point } from '../../../level/geometry.ts';
import { purposeFrom, type Purpose } from '../../import/vocabulary.ts';
import type { TreeNode } from '../../read/tree.ts';
import { field, flagOf, numberOf, textOf } from './document.ts';
import { propertiesOf } from './properties.ts';

/** A layer with the effect of its groups worked in. */
export interface Layer {
  node: TreeNode;
  kind: string;
  name: string;
  /** In pixels on the screen. */
  shift: Point;
  opacity: number;
  visible: boolean;
  tinted: boolean;
  /** What its name, class and properties say that it is for, or else those of its groups. */
  purpose: Purpose | undefined;
}

const XML_LAYERS = new Set(['layer', 'objectgroup', 'imagelayer', 'group']);

/** From the bottom up, with each group before its layers. */
export function flattenLayers(parent: TreeNode, group?: Layer): Layer[] {
  const nodes = field(parent, 'layers')?.children ?? parent.children.filter(({ key }) => XML_LAYERS.has(key));
  return nodes.flatMap((node) => {
    const layer: Layer = {
      node,
      kind: node.key === 'layer' ? 'tilelayer' : node.key || textOf(node, 'type'),
      name: textOf(node, 'name') || 'Unnamed layer',
      shift: {
        x: (group?.shift.x ?? 0) + numberOf(node, 'offsetx'),
        y: (group?.shift.y ?? 0) + numberOf(node, 'offsety'),
      },
      opacity: (group?.opacity ?? 1) * clamp(numberOf(node, 'opacity', 1), 0, 1),
      visible: (group?.visible ?? true) && flagOf(node, 'visible', true),
      tinted: (group?.tinted ?? false) || !/^#?f*$/i.test(textOf(node, 'tintcolor')),
      purpose: purposeFrom(`${textOf(node, 'name')} ${textOf(node, 'class')}`, propertiesOf(node)) ?? group?.purpose,
    };
    return layer.kind === 'group' ? [layer, ...flattenLayers(node, layer)] : [layer];
  });
}
