import { Refusal } from '../../read/report.ts';
import type { Knot } from '../../scene/lines.ts';
import { plus, type Vector } from '../../scene/matrix.ts';
import { namesRoute } from '../../scene/words.ts';
import { isCall, itemsOf, numbersOf, type Section, type Value } from './parse.ts';

export interface Curve {
  knots: Knot[];
  closed: boolean;
  dimensions: 2 | 3;
}

function dimensionsOf(value: Value | undefined): 2 | 3 {
  return isCall(value) && value.name.includes('Vector3') ? 3 : 2;
}

/** The vectors of a packed array, which must come `each` to a point. */
export function vectorsOf(array: Value | undefined, each = 1): Vector[] {
  const [numbers, size] = [numbersOf(array), dimensionsOf(array)];
  if (isCall(array) && numbers.length % (size * each) !== 0) {
    const cause = `each point needs ${size * each} numbers, and there are ${numbers.length}`;
    throw new Refusal(`Not a valid Godot file: ${cause}.`, array.offset);
  }
  return Array.from({ length: numbers.length / size }, (_, i) => {
    const [x = 0, y = 0, z = 0] = numbers.slice(i * size, (i + 1) * size);
    return [x, y, z];
  });
}

/** A Curve2D or Curve3D holds each point as its way in, its way out and its position. */
export function curveOf(resource: Section['properties']): Curve {
  const data = resource.get('_data');
  const points = data instanceof Map ? data.get('points') : undefined;
  const vectors = vectorsOf(points, 3);
  const knots = Array.from({ length: vectors.length / 3 }, (_, i): Knot => {
    const at = vectors[3 * i + 2]!;
    return { at, in: plus(at, vectors[3 * i]!), out: plus(at, vectors[3 * i + 1]!) };
  });
  return { knots, closed: resource.get('closed') === true, dimensions: dimensionsOf(points) };
}

/** A script's exported list of vectors, such as `waypoints`, packed or not. */
export function listedPath(key: string, value: Value | undefined): Curve | undefined {
  const arrays = itemsOf(value);
  if (!arrays.every((item) => isCall(item) && item.name.includes('Vector')) || !namesRoute(key)) return undefined;
  const knots = arrays.flatMap((item) => vectorsOf(item)).map((at) => ({ at }));
  return knots.length > 1 ? { knots, closed: false, dimensions: dimensionsOf(arrays[0]) } : undefined;
}
