import * as z from 'zod';
import { addedFields, levelSchema, propertiesSchema } from '../level/schema.ts';

// What readers and writers need to know of the schema. It is derived, so a new field needs no change to a format.

export type Scalar = string | number | boolean;

export interface ScalarShape {
  kind: 'scalar';
  type: 'string' | 'number' | 'boolean';
  /** The only values allowed, if there is such a list. */
  options?: Scalar[];
  schema: z.ZodType;
}

export interface ObjectShape {
  kind: 'object';
  fields: Field[];
  /** By `looseName` of each field's key, and of each list's member. */
  byName: Map<string, Field>;
}

export interface ListShape {
  kind: 'list';
  member: Shape;
  memberName: string;
}

export type Shape = ScalarShape | ObjectShape | ListShape | { kind: 'properties' };

export interface Field {
  key: string;
  shape: Shape;
  required: boolean;
  defaultValue: unknown;
  /** The version that added it to its object. */
  since: number;
  /** Whether a file leaves it out when it has its default. Version 1 spells its own out, except in waypoints. */
  isSparse: boolean;
}

/** Makes `tileSize`, `TileSize` and `tile_size` one name. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

function shapeOf(schema: z.core.$ZodType, key: string, isSparse: boolean): Shape {
  if (schema === propertiesSchema) return { kind: 'properties' };
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return shapeOf(schema.unwrap(), key, isSparse);
  if (schema instanceof z.ZodObject) return objectShapeOf(schema.shape, isSparse);
  if (schema instanceof z.ZodArray) {
    const memberName = key.replace(/ies$/, 'y').replace(/(s|ren)$/, '');
    return { kind: 'list', member: shapeOf(schema.element, memberName, isSparse), memberName };
  }
  if (schema instanceof z.ZodEnum) return choiceShapeOf(schema, schema.options);
  if (schema instanceof z.ZodLiteral) return choiceShapeOf(schema, [...schema.values].filter(isScalar));
  if (schema instanceof z.ZodString) return { kind: 'scalar', type: 'string', schema };
  if (schema instanceof z.ZodNumber) return { kind: 'scalar', type: 'number', schema };
  if (schema instanceof z.ZodBoolean) return { kind: 'scalar', type: 'boolean', schema };
  throw new TypeError(`Level files have no form for the type of "${key}".`);
}

function choiceShapeOf(schema: z.ZodType, options: Scalar[]): ScalarShape {
  return { kind: 'scalar', type: typeof options[0] === 'number' ? 'number' : 'string', options, schema };
}

export function objectShapeOf(schemas: z.core.$ZodShape, isInSparse = false): ObjectShape {
  const fields = Object.entries(schemas).map(([key, schema]): Field => {
    const whenAbsent = z.safeParse(schema, undefined);
    const { since = 1, fallback: defaultValue = whenAbsent.data } = addedFields.get(schema) ?? {};
    const isSparse = isInSparse || since > 1;
    return { key, shape: shapeOf(schema, key, isSparse), required: !whenAbsent.success, defaultValue, since, isSparse };
  });
  const byName = new Map(fields.map((field) => [looseName(field.key), field]));
  for (const field of fields) {
    if (field.shape.kind !== 'list') continue;
    const memberName = looseName(field.shape.memberName);
    if (byName.has(memberName)) throw new TypeError(`In XML, a member of "${field.key}" would be taken for a field.`);
    byName.set(memberName, field);
  }
  return { kind: 'object', fields, byName };
}

export function isScalar(value: unknown): value is Scalar {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export const LEVEL_SHAPE: ObjectShape = objectShapeOf(levelSchema.shape);
