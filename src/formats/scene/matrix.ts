import { mat4, quat, vec3 } from 'gl-matrix';

// The library's own arrays hold single precision, so each result is given one of doubles.

/** Column by column. A flat scene leaves z alone. */
export type Matrix = mat4;
export type Vector = [x: number, y: number, z: number];

const blank = (): Matrix => flat([]);

export const IDENTITY: Matrix = blank();
export const ORIGIN: Vector = [0, 0, 0];
/** In radians. */
export const DEGREE = Math.PI / 180;

/** The last is applied first. */
export function product(...matrices: Matrix[]): Matrix {
  return matrices.reduce((outer, inner) => mat4.multiply(outer, outer, inner), blank());
}

/** The x axis, the y axis and the origin, as both SVG and Godot list them. */
export function flat([a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: readonly number[]): Matrix {
  return [a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, x, y, 0, 1];
}

export const moved = (x: number, y: number): Matrix => flat([1, 0, 0, 1, x, y]);
export const scaled = (x: number, y: number): Matrix => flat([x, 0, 0, y]);
export const turned = (radians: number): Matrix => mat4.fromZRotation(blank(), radians);

/** Scales, turns by a quaternion, then moves. */
export function posed(position: vec3, rotation: quat, scale: vec3 = [1, 1, 1]): Matrix {
  return mat4.fromRotationTranslationScale(blank(), quat.normalize([0, 0, 0, 1], rotation), position, scale);
}

export function transformed(matrix: Matrix, vector: Vector): Vector {
  const result: Vector = [0, 0, 0];
  vec3.transformMat4(result, vector, matrix);
  return result;
}

export function plus([x, y, z]: Vector, by: Vector): Vector {
  return [x + by[0], y + by[1], z + by[2]];
}

/** How far the vectors reach along each axis. */
export function spreadOf(vectors: readonly Vector[]): Vector {
  const along = (axis: 0 | 1 | 2): number =>
    vectors.reduce((most, vector) => Math.max(most, vector[axis]), -Infinity) -
    vectors.reduce((least, vector) => Math.min(least, vector[axis]), Infinity);
  return vectors.length > 0 ? [along(0), along(1), along(2)] : ORIGIN;
}
