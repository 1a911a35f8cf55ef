import type { SceneObject, Script } from '../../scene/objects.ts';
import type { PlacedNode } from './contents.ts';
import { textOf } from './files.ts';
import { valueOf, type GodotNode } from './nodes.ts';
import { isCall, itemsOf, type Call, type Value } from './parse.ts';

/** What a scene commonly sets on an instance, besides the fields of its script. */
const BUILT_IN =
  /^(position|rotation|rotation_degrees|scale|skew|transform|visible|(self_)?modulate|z_index|top_level|unique_name_in_owner|gizmo_extents|curve|_.*)$/;

const isNodePath = (value: Value | undefined): value is Call => isCall(value) && value.name === 'NodePath';

/** Godot writes a script's fields after the script. That of an instance may be in a scene that did not come along. */
function ownFields({ type, properties }: GodotNode): [string, Value | undefined][] {
  const afterScript = [...properties.keys()].indexOf('script') + 1 || (type ? Infinity : 0);
  return [...properties].flatMap(([key, { value }], i): [string, Value | undefined][] => {
    const field = key.replace(/^metadata\//, '');
    return (i >= afterScript || field !== key) && !BUILT_IN.test(field) ? [[field, value]] : [];
  });
}

/** Gives each object the exported fields and the metadata of its node. */
export function addScripts(placed: PlacedNode[]): void {
  const objects = new Map(placed.map(({ node, object }) => [node, object]));
  const parents = new Map(placed.flatMap(({ node }) => [...node.children.values()].map((child) => [child, node])));
  const unique = new Map(
    placed.flatMap(({ node }) => (valueOf(node, 'unique_name_in_owner') ? [[`%${node.name}`, node]] : [])),
  );
  const find = (from: GodotNode, path: string): SceneObject | undefined => {
    let node: GodotNode | undefined = from;
    for (const step of path.split('/'))
      if (node && step !== '.')
        node = step === '..' ? parents.get(node) : (unique.get(step) ?? node.children.get(step));
    return node && objects.get(node);
  };

  for (const { node, object } of placed) {
    const script: Script = { values: [], references: [], others: [] };
    for (const [field, value] of ownFields(node)) {
      const items = itemsOf(value).filter((item) => item !== null);
      if (value !== undefined && typeof value !== 'object') script.values.push([field, value]);
      else if (items.every(isNodePath)) {
        const targets = items.flatMap(({ args }) => textOf(args[0]) || []).map((path) => find(node, path));
        if (targets.length > 0) script.references.push([field, targets]);
      } else script.others.push(field);
    }
    object.script = script;
  }
}
