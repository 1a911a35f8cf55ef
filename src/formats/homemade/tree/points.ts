import type { Properties, PropertyValue } from '../../../level/schema.ts';
import { bare } from '../../import/vocabulary.ts';
import type { TreeNode } from '../../read/tree.ts';
import { checkPointCount, type RawPoint } from '../findings.ts';
import { axisPlaces, numberIn, typed } from '../words.ts';

const POSITION =
  /^m?(local|world|grid|tile)?(pos|position|location|loc|point|coords?|coordinates?|cell|tile|xy|at|vector[23]?|transform|value)$/;
const LONGEST_POINT = 200;

/** The ways that one point is written in JSON and XML. */
export function pointOf(node: TreeNode): RawPoint | undefined {
  const { children, value } = node;
  if (node.kind === 'list') return pointOfNumbers(children.map((child) => numberIn(child.value)));
  const places = axisPlaces(children.map(({ key }) => key));
  const [x, y, z] = [children[places.x], children[places.y], children[places.z]];
  if (x && (y ?? z)) {
    const point = pointOfNumbers((y && z ? [x, y, z] : [x, y ?? z]).map((axis) => coordinateIn(axis?.value)));
    return withProperties(
      point,
      children.filter((child) => child !== x && child !== y && child !== z),
    );
  }
  const written = typeof value === 'string' ? pointInText(value) : undefined;
  if (written) return withProperties(written, children);
  if (children.length > 1 && children.every(({ key }) => key === children[0]?.key))
    return pointOfNumbers(children.map((child) => numberIn(child.value)));
  const [position, another] = children.filter(({ key }) => POSITION.test(bare(key)));
  if (!position || another?.key === position.key) return undefined;
  return withProperties(
    pointOf(position),
    children.filter((child) => child !== position),
  );
}

/** Programs that save in the user's locale write "1,5". "1,500" could be either, and is not read. */
function coordinateIn(value: unknown): number | undefined {
  const decimalComma = typeof value === 'string' && !/^\s*-?[1-9]\d{0,2},\d{3}\s*$/.test(value);
  return numberIn(decimalComma ? value.replace(',', '.') : value);
}

export function pointOfNumbers(numbers: readonly (number | undefined)[]): RawPoint | undefined {
  const [x, y, z] = numbers;
  if (x === undefined || y === undefined || numbers.length > 3) return undefined;
  if (numbers.length === 2) return { x, y };
  return z === undefined ? undefined : { x, y, z };
}

/** "2,0", "2 0", "(2, 0)", "Vector2(2, 0)" or "{X:2 Y:0}". */
function pointInText(text: string): RawPoint | undefined {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_POINT) return undefined;
  const inner = trimmed.replace(/^\w*[([{]|[)\]}]$|\b[xyz]\s*[:=]/gi, ' ').trim();
  return pointOfNumbers(inner.includes(';') ? inner.split(';').map(coordinateIn) : inner.split(/[\s,]+/).map(numberIn));
}

/** "2,0 2,1 3,1", "2,0;2,1" or a point on each line. */
export function pointsInText(text: string, offset: number): RawPoint[] | undefined {
  function pointsIn(pieces: RegExp): RawPoint[] | undefined {
    const points: RawPoint[] = [];
    for (const [written] of text.matchAll(pieces)) {
      if (written.trim() === '') continue;
      const point = pointInText(written);
      if (!point) return undefined;
      points.push(point);
      checkPointCount(points.length, offset);
    }
    return points.length > 1 ? points : undefined;
  }
  return pointsIn(/[^\n;|]+/g) ?? pointsIn(/\S+/g);
}

/** "2 0 2 1 3 1", as XNA's content pipeline writes a list of vectors. */
export function pointsInRun(numbers: readonly (number | undefined)[], size: number): RawPoint[] | undefined {
  if (numbers.length < 2 * size || numbers.length % size !== 0) return undefined;
  const points = Array.from({ length: numbers.length / size }, (_, at) =>
    pointOfNumbers(numbers.slice(at * size, (at + 1) * size)),
  );
  return points.every((point) => point !== undefined) ? points : undefined;
}

function withProperties(point: RawPoint | undefined, others: readonly TreeNode[]): RawPoint | undefined {
  if (!point) return undefined;
  const fields = others.flatMap((field) => (bare(field.key) === 'properties' ? field.children : [field]));
  const properties = propertiesOf(fields);
  const nested = fields.filter(({ children }) => children.length > 0).map(({ key }) => key || 'properties');
  return {
    ...point,
    ...(properties && { properties: { ...point.properties, ...properties } }),
    ...(nested.length > 0 && { nested: nested.concat(point.nested ?? []) }),
  };
}

function propertiesOf(fields: readonly TreeNode[]): Properties | undefined {
  const entries = fields.flatMap(({ key, value, children }): [string, PropertyValue][] => {
    if (key === '' || value === null || value === '' || children.length > 0) return [];
    if (typeof value === 'number' && !Number.isFinite(value)) return [];
    return [[key, value]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** XML has only text, so its numbers and booleans are told by their looks. */
export function typeProperties(point: RawPoint): void {
  if (!point.properties) return;
  const entries = Object.entries(point.properties);
  point.properties = Object.fromEntries(
    entries.map(([key, value]) => [key, typeof value === 'string' ? typed(value) : value]),
  );
}
