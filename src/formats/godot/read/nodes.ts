import { LIMITS } from '../../../level/limits.ts';
import { quote } from '../../message.ts';
import { pastLimit, Refusal } from '../../read/report.ts';
import { pathOf, textOf, type Companions, type GodotFile, type Held } from './files.ts';
import type { Value } from './parse.ts';

export interface GodotNode {
  name: string;
  /** Empty where it stands in a scene that did not come along. */
  type: string;
  /** The path of that scene. */
  missingScene?: string | undefined;
  properties: Map<string, Held>;
  /** By name, in sibling order. */
  children: Map<string, GodotNode>;
}

const MOST_NODES = 200_000;
/** Each insertion among siblings copies their list. */
const MOST_REORDERED = 1000;

export function valueOf(node: GodotNode, ...names: string[]): Value | undefined {
  return names.map((name) => node.properties.get(name)?.value).find((value) => value !== undefined);
}

/** A scene's tree, with the scenes that it instances or inherits from in their places. */
export function nodeTree(scene: GodotFile, companions: Companions): GodotNode | undefined {
  let count = 0;
  let propertyCount = 0;

  function newNode(name: string, type: string, missingScene?: string): GodotNode {
    if (++count > MOST_NODES) throw pastLimit(MOST_NODES, 'nodes', 0);
    return { name, type, missingScene, properties: new Map(), children: new Map() };
  }

  /** A node that is changed but not declared belongs to an instanced scene. */
  function childOf(parent: GodotNode, name: string): GodotNode {
    if (!parent.children.has(name)) parent.children.set(name, newNode(name, '', parent.missingScene));
    return parent.children.get(name)!;
  }

  function instanceOf(path: string, name: string, within: GodotFile[]): GodotNode {
    const file = companions.open(path);
    if (file && (within.includes(file) || within.length > LIMITS.nesting))
      throw new Refusal(`The scene ${quote(path)} holds itself, or scenes are nested too deeply.`);
    const root = file && build(file, [...within, file]);
    return root ? { ...root, name } : newNode(name, '', path);
  }

  function build(file: GodotFile, within: GodotFile[]): GodotNode | undefined {
    let root: GodotNode | undefined;
    for (const { tag, fields, properties } of file.sections) {
      if (tag !== 'node') continue;
      const [name, type] = [textOf(fields.get('name')), textOf(fields.get('type'))];
      const steps = textOf(fields.get('parent')).split('/');
      // A pasted piece of a scene may lack the root.
      if (fields.has('parent')) root ??= newNode('', 'Node');
      const parent = root && steps.filter((step) => step !== '.' && step !== '').reduce(childOf, root);
      const instanced = pathOf({ value: fields.get('instance'), file }) || textOf(fields.get('instance_placeholder'));
      const node = instanced
        ? instanceOf(instanced, name, within)
        : type || !parent
          ? newNode(name, type)
          : childOf(parent, name);
      propertyCount += properties.size;
      if (propertyCount > LIMITS.items) throw pastLimit(LIMITS.items, 'properties', 0);
      for (const [key, value] of properties) node.properties.set(key, { value, file });
      if (parent) adopt(parent, node, Number(textOf(fields.get('index')) || Infinity));
      root ??= node;
    }
    return root;
  }

  return build(scene, [scene]);
}

/** `index` is its place among the children that an instanced scene brought. */
function adopt(parent: GodotNode, node: GodotNode, index: number): void {
  const isNew = !parent.children.has(node.name);
  if (isNew && index < parent.children.size && parent.children.size < MOST_REORDERED)
    parent.children = new Map([...parent.children].toSpliced(index, 0, [node.name, node]));
  else parent.children.set(node.name, node);
}
