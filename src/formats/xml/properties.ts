import * as z from 'zod';
import { quote } from '../message.ts';
import { matchFields } from '../read/fields.ts';
import type { Report } from '../read/report.ts';
import { convert, warnIfRounded } from '../read/scalars.ts';
import { checkFieldCount, parentNode, scalarNode, type TreeNode } from '../read/tree.ts';
import { objectShapeOf, type ScalarShape } from '../shape.ts';

const PROPERTY_SHAPE = objectShapeOf({ name: z.string(), type: z.string(), value: z.string() });

const TYPES = new Map<string, ScalarShape['type']>([
  ['string', 'string'],
  ['number', 'number'],
  ['int', 'number'],
  ['float', 'number'],
  ['boolean', 'boolean'],
  ['bool', 'boolean'],
]);

function isProperty({ kind, key }: TreeNode): boolean {
  return kind === 'object' && key.toLowerCase() === 'property';
}

/** Replaces the `<property>` elements among an element's children with one `properties` object, as JSON has it. */
export function gatherProperties(parentName: string, children: TreeNode[], report: Report): TreeNode[] {
  const first = children.find(isProperty);
  if (!first) return children;
  const elements = children.filter(isProperty);
  checkFieldCount(elements.length, first.offset);
  const properties = elements.flatMap((element) => readProperty(element, report) ?? []);
  const others = children.filter((child) => !isProperty(child));
  if (parentName.toLowerCase() === 'properties') return [...others, ...properties];
  return [...others, parentNode('object', 'properties', first.offset, properties)];
}

function readProperty(element: TreeNode, report: Report): TreeNode | undefined {
  const complain = (text: string): undefined => {
    report.error(element.offset, text);
  };
  const matched = matchFields(element, PROPERTY_SHAPE, report);
  const [name, typeName, value] = PROPERTY_SHAPE.fields.map((field) => matched.get(field)?.value?.toString());
  if (name === undefined) return complain('"name" is missing from this property.');
  const type = TYPES.get(typeName?.trim().toLowerCase() ?? 'string');
  if (!type) {
    return complain(
      `The type of the property ${quote(name)} must be "string", "number" or "boolean", not ${quote(typeName ?? '')}.`,
    );
  }
  const written = value ?? String(element.value);
  const reading = convert(written, type);
  if ('complaint' in reading) return complain(`The property ${quote(name)} ${reading.complaint}`);
  if (type === 'number') warnIfRounded(written, element.offset, report);
  return scalarNode(name, element.offset, reading.value);
}
