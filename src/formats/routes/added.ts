import type { Properties } from '../../level/schema.ts';
import { isRecord, isScalar, LEVEL_SHAPE, type Field, type ObjectShape, type Shape } from '../shape.ts';
import { isLeftOut } from '../write/outline.ts';
import { list, object, type Fields } from './outlines.ts';
import type { Space } from './space.ts';

// What later versions added to a level follows the schema, so a new field reaches the export with no change here,
// unless it is a length.

/** The keys, in any object, of what is measured in cells or cells a second. */
const LENGTHS = new Set(['range', 'minRange', 'splash', 'shotSpeed', 'width', 'height']);

type Owner = 'level' | 'enemies' | 'waves' | 'towerTypes';
type Data = Record<string, unknown>;

function shapeOf(owner: Owner): ObjectShape {
  const shape = LEVEL_SHAPE.fields.find(({ key }) => key === owner)?.shape;
  return shape?.kind === 'list' && shape.member.kind === 'object' ? shape.member : LEVEL_SHAPE;
}

/** The fields past version 1 that an item sets, but for its properties, in the export's coordinates. */
export function addedTo(item: Data, owner: Owner, space: Space): Fields {
  return fieldsOf(
    item,
    shapeOf(owner).fields.filter(({ since }) => since > 1),
    space,
  );
}

function fieldsOf(data: Data, fields: Field[], space: Space): Fields {
  const kept = fields.filter((field) => field.shape.kind !== 'properties' && !isLeftOut(data[field.key], field, false));
  return Object.fromEntries(kept.map(({ key, shape }) => [key, valueOf(key, data[key], shape, space)]));
}

function valueOf(key: string, value: unknown, shape: Shape, space: Space): Fields[string] {
  if (typeof value === 'number') {
    if (key === 'x' || key === 'y') return space.place({ x: value, y: value })[key];
    return LENGTHS.has(key) ? value * space.scale : value;
  }
  if (!isRecord(value)) return isScalar(value) ? value : undefined;
  const outline = (data: Data, of: Shape): ReturnType<typeof object> =>
    object(fieldsOf(data, of.kind === 'object' ? of.fields : [], space), data.properties as Properties | undefined);
  if (shape.kind !== 'list') return outline(value, shape);
  return list(shape.memberName, Object.values(value).filter(isRecord), (member) => outline(member, shape.member));
}
