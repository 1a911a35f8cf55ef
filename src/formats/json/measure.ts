import { itemsOf } from '../../level/items.ts';
import { enemiesIn, type Measures } from '../../level/limits.ts';
import type { Level } from '../../level/schema.ts';
import { isRecord, LEVEL_SHAPE, type Shape } from '../shape.ts';
import { isLeftOut, TERSE_MEMBER } from '../write/outline.ts';
import { escapeInvisible } from './write.ts';

type Size = Pick<Measures, 'fileBytes' | 'items' | 'fields'>;

/** A level never changes and an edit shares what it leaves alone, so only what is new has to be measured. */
const known = new WeakMap<object, Size>();

function jsonBytesOf(value: unknown): number {
  if (typeof value !== 'string') return String(value).length;
  return /[^ !#-[\]-~]/.test(value)
    ? new TextEncoder().encode(escapeInvisible(JSON.stringify(value))).length
    : value.length + 2;
}

/** Adds a value to `size`. `indent` is that of its line, or undefined within a waypoint, which keeps to one. */
function add(size: Size, value: unknown, shape: Shape, indent: number | undefined): void {
  if (!isRecord(value)) size.fileBytes += jsonBytesOf(value);
  else if (indent === undefined) addParts(size, value, shape, indent);
  else {
    if (!known.has(value)) known.set(value, addParts({ fileBytes: 0, items: 0, fields: 0 }, value, shape, indent));
    const { fileBytes, items, fields } = known.get(value)!;
    size.fileBytes += fileBytes;
    size.items += items;
    size.fields = Math.max(size.fields, fields);
  }
}

function addParts(size: Size, value: Record<string, unknown>, shape: Shape, indent: number | undefined): Size {
  const inner = indent === undefined ? undefined : indent + 2;
  let parts = 0;
  let holdsList = shape.kind === 'list' || indent === 0;
  if (shape.kind === 'list') {
    for (const member of Object.values(value)) {
      add(size, member, shape.member, shape.memberName === TERSE_MEMBER ? undefined : inner);
      if (!isRecord(member)) size.items++;
      parts++;
    }
  } else if (shape.kind === 'object') {
    for (const field of shape.fields) {
      if (isLeftOut(value[field.key], field, indent === undefined)) continue;
      add(size, value[field.key], field.shape, inner);
      size.fileBytes += field.key.length + '"": '.length;
      holdsList ||= field.shape.kind === 'list';
      parts++;
    }
  } else {
    for (const [name, property] of Object.entries(value)) {
      size.fileBytes += jsonBytesOf(name) + ': '.length + jsonBytesOf(property);
      size.items++;
      size.fields = Math.max(size.fields, ++parts);
    }
  }
  // The brackets, and between the parts a comma with a space or a new line.
  if (holdsList && indent !== undefined) size.fileBytes += parts > 0 ? parts * (indent + 4) + indent + 2 : 2;
  else size.fileBytes += parts * 2 + (shape.kind === 'list' ? 0 : 2);
  size.items++;
  return size;
}

/** What a reader would count in the level's JSON file. It is asked on every edit, for which writing the file is too slow. */
export function measuresOf(level: Level): Measures {
  const size = { fileBytes: '\n'.length, items: 0, fields: 0 };
  add(size, level, LEVEL_SHAPE, 0);
  return { ...size, waypoints: itemsOf(level, 'waypoint').length, enemies: enemiesIn(itemsOf(level, 'group')) };
}
