import type { Properties, PropertyValue } from '../../../level/schema.ts';
import type { TreeNode } from '../../read/tree.ts';
import { field, textOf } from './document.ts';

type Entry = [name: string, value: PropertyValue, isReference?: boolean];

/** A class or a list gives one property for each member, named as in `stats.armour`. */
export function propertiesOf(node: TreeNode | undefined): Properties {
  return Object.fromEntries(entriesOf(node, ''));
}

export function hasProperties(node: TreeNode): boolean {
  return entriesOf(node, '').length > 0;
}

/** The properties of the type `object`, each with the id that it holds. */
export function referencesOf(node: TreeNode): [string, string][] {
  return entriesOf(node, '').flatMap(([name, id, isReference]) => (isReference ? [[name, String(id)]] : []));
}

function entriesOf(node: TreeNode | undefined, prefix: string): Entry[] {
  return (field(node, 'properties')?.children ?? []).flatMap((property) =>
    // Before Tiled 1.2, JSON held a plain object of values.
    property.kind === 'scalar'
      ? plainEntries(property, prefix + property.key)
      : typedEntries(property, prefix + textOf(property, 'name')),
  );
}

function typedEntries(property: TreeNode, name: string): Entry[] {
  const type = textOf(property, 'type');
  const value = field(property, 'value');
  if (type === 'list') {
    const items = value?.children ?? property.children.filter(({ key }) => key === 'item');
    return items.flatMap((item, index) => typedEntries(item, `${name}.${index}`));
  }
  if (type === 'object' && Number.isFinite(Number(value?.value))) return [[name, Number(value!.value), true]];
  if (value && typeof value.value !== 'string') return plainEntries(value, name);
  if (type === 'class') return entriesOf(property, `${name}.`);
  const written = String((value ?? property).value ?? '');
  if (type === 'bool') return [[name, /^(true|1)$/i.test(written.trim())]];
  const isNumber = ['int', 'float', 'object'].includes(type) && Number.isFinite(Number(written));
  return [[name, isNumber ? Number(written) : written]];
}

function plainEntries({ kind, value, children }: TreeNode, name: string): Entry[] {
  if (kind !== 'scalar') return children.flatMap((child, i) => plainEntries(child, `${name}.${child.key || i}`));
  return [[name, typeof value === 'number' && !Number.isFinite(value) ? String(value) : (value ?? '')]];
}
