import { z } from 'zod';
import { LEVEL_SHAPE, type Field, type ObjectShape, type ScalarShape, type Shape } from '../shape.ts';
import { escapeMarkup } from '../xml/escape.ts';

const BOUNDS = { minimum: 'minInclusive', exclusiveMinimum: 'minExclusive', maximum: 'maxInclusive' } as const;
const BASES = { string: 'xs:string', number: 'xs:double', boolean: 'xs:boolean' };

function tag(name: string, attributes: Record<string, unknown>, children: string[] = []): string[] {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const start = `<xs:${name}${given.map(([key, value]) => ` ${key}="${escapeMarkup(String(value))}"`).join('')}`;
  return children.length === 0
    ? [`${start}/>`]
    : [`${start}>`, ...children.map((line) => `  ${line}`), `</xs:${name}>`];
}

/** XSD patterns are anchored at both ends. A single character may be written as a code. */
function xsdPattern(pattern: string): string {
  if (pattern === '^.$') return String.raw`[\s\S]|_x[0-9A-F]{4}_`;
  if (pattern.includes('|^'))
    return pattern
      .split(/\|(?=\^)/)
      .map(xsdPattern)
      .join('|');
  const body = pattern.slice(1).replaceAll('\\/', '/');
  return body.endsWith('$') ? body.slice(0, -1) : String.raw`${body}[\s\S]*`;
}

function attribute({ key, required, defaultValue }: Field, { type, options, schema }: ScalarShape): string[] {
  const rules = z.toJSONSchema(schema);
  const base = rules.type === 'integer' ? 'xs:long' : BASES[type];
  const facets = [
    ...(options ?? []).flatMap((value) => tag('enumeration', { value })),
    ...(rules.pattern ? tag('pattern', { value: xsdPattern(rules.pattern) }) : []),
    ...Object.entries(BOUNDS).flatMap(([rule, facet]) => (rule in rules ? tag(facet, { value: rules[rule] }) : [])),
  ];
  const attributes = { name: key, use: required ? 'required' : undefined, default: defaultValue };
  if (facets.length === 0) return tag('attribute', { ...attributes, type: base });
  return tag('attribute', attributes, tag('simpleType', {}, tag('restriction', { base }, facets)));
}

function element(name: string, shape: Shape, occurs: Record<string, unknown>): string[] {
  const any = { minOccurs: 0, maxOccurs: 'unbounded' };
  if (shape.kind === 'list') return element(shape.memberName, shape.member, any);
  if (shape.kind === 'properties') return tag('element', { name: 'property', type: 'property', ...any });
  if (shape.kind === 'scalar') return tag('element', { name, type: 'text', ...occurs });
  return tag('element', { name, ...occurs }, complexType(shape));
}

function complexType({ fields }: ObjectShape): string[] {
  const elements = fields.flatMap(({ key, shape, required }) =>
    shape.kind === 'scalar' ? [] : element(key, shape, { minOccurs: required ? undefined : 0 }),
  );
  const attributes = fields.flatMap((field) => (field.shape.kind === 'scalar' ? attribute(field, field.shape) : []));
  return tag('complexType', {}, [...(elements.length > 0 ? tag('sequence', {}, elements) : []), ...attributes]);
}

/** The XML Schema of a level file, from the same description that the reader and writer follow. */
export function levelXsd(): string {
  const types = ['string', 'number', 'boolean'].flatMap((value) => tag('enumeration', { value }));
  const property = tag('complexType', { name: 'property' }, [
    ...tag('attribute', { name: 'name', use: 'required', type: 'xs:string' }),
    ...tag(
      'attribute',
      { name: 'type', default: 'string' },
      tag('simpleType', {}, tag('restriction', { base: 'xs:string' }, types)),
    ),
    ...tag('attribute', { name: 'value', use: 'required', type: 'xs:string' }),
  ]);
  const xmlSpace = tag('anyAttribute', { namespace: 'http://www.w3.org/XML/1998/namespace', processContents: 'skip' });
  const text = tag(
    'complexType',
    { name: 'text' },
    tag('simpleContent', {}, tag('extension', { base: 'xs:string' }, xmlSpace)),
  );
  const schema = tag('schema', { 'xmlns:xs': 'http://www.w3.org/2001/XMLSchema' }, [
    ...element('level', LEVEL_SHAPE, {}),
    ...property,
    ...text,
  ]);
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<!-- A Marchline level. -->', ...schema, ''].join('\n');
}
