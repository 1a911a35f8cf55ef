import type { Level } from '../../level/schema.ts';
import { isRecord, isScalar, LEVEL_SHAPE, type Field, type Scalar, type Shape } from '../shape.ts';

/** What a saved file holds, in order, whatever its syntax. */
export type Outline =
  | { kind: 'scalar'; value: Scalar }
  | { kind: 'numbers'; values: number[] }
  | { kind: 'properties'; entries: [string, Scalar][] }
  | { kind: 'object'; entries: [string, Outline][]; terse: boolean }
  // Members are outlined one at a time, as a whole outline of a large level would not fit in memory.
  | { kind: 'list'; memberName: string; mapMembers: <T>(write: (member: Outline) => T) => T[] };

/** A level has thousands of these, so they and what they hold leave out their defaults and keep to one line. */
export const TERSE_MEMBER = 'waypoint';

export function outlineLevel(level: Level, version = versionOf(level)): Outline {
  return outline({ ...level, version }, LEVEL_SHAPE, false);
}

/** The lowest version that holds a level. */
export function versionOf(level: Level): Level['version'] {
  return newestIn(level, LEVEL_SHAPE) as Level['version'];
}

function newestIn(value: unknown, shape: Shape): number {
  let newest = 1;
  if (!isRecord(value)) return newest;
  if (shape.kind === 'list' && mayHoldNewer(shape)) {
    for (const member of Object.values(value)) newest = Math.max(newest, newestIn(member, shape.member));
  }
  for (const field of shape.kind === 'object' ? shape.fields : []) {
    const part = value[field.key];
    if (!isLeftOut(part, field, false)) newest = Math.max(newest, field.since, newestIn(part, field.shape));
  }
  return newest;
}

function mayHoldNewer(shape: Shape): boolean {
  if (shape.kind === 'list') return mayHoldNewer(shape.member);
  return shape.kind === 'object' && shape.fields.some((field) => field.since > 1 || mayHoldNewer(field.shape));
}

export function outline(value: unknown, shape: Shape, terse: boolean): Outline {
  if (!isRecord(value) || shape.kind === 'scalar') return { kind: 'scalar', value: isScalar(value) ? value : '' };
  if (shape.kind === 'properties') {
    return {
      kind: 'properties',
      entries: Object.entries(value).filter((entry): entry is [string, Scalar] => isScalar(entry[1])),
    };
  }
  if (shape.kind === 'list') {
    const { member, memberName } = shape;
    const outlineMember = (item: unknown): Outline => outline(item, member, terse || memberName === TERSE_MEMBER);
    return {
      kind: 'list',
      memberName,
      mapMembers: (write) => Object.values(value).map((item) => write(outlineMember(item))),
    };
  }
  const entries = shape.fields
    .filter((field) => !isLeftOut(value[field.key], field, terse))
    .map((field): [string, Outline] => [field.key, outline(value[field.key], field.shape, terse)]);
  return { kind: 'object', entries, terse };
}

export function isLeftOut(value: unknown, { shape, required, defaultValue, isSparse }: Field, terse: boolean): boolean {
  if (value === undefined) return true;
  if (required || shape.kind === 'object') return false;
  if (isRecord(value)) return Object.keys(value).length === 0;
  return value === defaultValue && (terse || isSparse || value === '');
}
