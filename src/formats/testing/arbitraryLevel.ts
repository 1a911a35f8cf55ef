import fc from 'fast-check';
import type { Level } from '../../level/schema.ts';
import { LEVEL_SHAPE, type Field, type ScalarShape, type Shape } from '../shape.ts';
import { isLeftOut, versionOf } from '../write/outline.ts';

const AWKWARD = [
  '"|\'|<|&|>|&amp;|]]>|\\|//|1|true',
  ' |\t|\n|\r|\r\n|\u0085|\u2028|\uFEFF',
  '道|طريق|é|🏰',
  '\0|\x1B|\uD800|\uDC00|\uFFFF|_|_x0001|_x005F_|x0001_',
].flatMap((kind) => kind.split('|'));

export const arbitraryText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 }),
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom('__proto__', 'constructor', '#5d9552', 'red', 'data:image/png;base64,AAAA'),
);

// Adding zero turns -0, which neither format writes, into 0.
const number = fc
  .oneof(fc.integer({ min: 0, max: 2 }), fc.double({ noNaN: true, noDefaultInfinity: true }))
  .map((n) => n + 0);
const SCALARS = { string: arbitraryText, number, boolean: fc.boolean() };

function scalar({ type, options, schema }: ScalarShape, key: string): fc.Arbitrary<unknown> {
  if (options) return fc.constantFrom(...options);
  if (key === 'id') return fc.tuple(arbitraryText, fc.uuid()).map((parts) => parts.join(''));
  if (key === 'image' || key === 'sprite') return fc.constant('data:image/png;base64,AAAA');
  if (key === 'count') return fc.nat(100);
  return (SCALARS[type] as fc.Arbitrary<unknown>).filter((value) => schema.safeParse(value).success);
}

/** A file leaves out an added field that says nothing, and the level that is read from it then has none. */
function fieldValue(field: Field): fc.Arbitrary<unknown> {
  return arbitrary(field.shape, field.key).filter((value) => field.since === 1 || !isLeftOut(value, field, false));
}

function arbitrary(shape: Shape, key: string): fc.Arbitrary<unknown> {
  if (shape.kind === 'scalar') return scalar(shape, key);
  if (shape.kind === 'list') return fc.array(arbitrary(shape.member, ''), { maxLength: 2 });
  if (shape.kind === 'properties') {
    const entry = fc.tuple(arbitraryText, fc.oneof(arbitraryText, number, fc.boolean()));
    return fc.array(entry, { minLength: 1, maxLength: 3 }).map((entries) => Object.fromEntries(entries));
  }
  const fields = Object.fromEntries(shape.fields.map((field) => [field.key, fieldValue(field)]));
  const requiredKeys = shape.fields
    .filter((field) => field.required || (field.defaultValue !== undefined && field.since === 1))
    .map((field) => field.key);
  return fc.record(fields, { requiredKeys, noNullPrototype: true });
}

/** Follows the schema, so a new field is covered without a change here. */
export const arbitraryLevel = (arbitrary(LEVEL_SHAPE, '') as fc.Arbitrary<Level>).map((level) => ({
  ...level,
  version: versionOf(level),
}));
