import { quat } from 'gl-matrix';
import { DEGREE, flat, IDENTITY, moved, posed, product, scaled, turned, type Matrix } from '../../scene/matrix.ts';
import { valueOf, type GodotNode } from './nodes.ts';
import { numbersOf } from './parse.ts';

/** A transform passes only from a parent of the same dimensions. */
export interface Placement {
  dimensions: 2 | 3 | undefined;
  matrix: Matrix;
  /** Of the nearest CanvasLayer, which moves all below it whatever stands between. */
  layer: Matrix;
}

export const NOWHERE: Placement = { dimensions: undefined, matrix: IDENTITY, layer: IDENTITY };

const NOT_SPATIAL =
  /^(Node|Timer|Tween|WorldEnvironment|(Sub)?Viewport|Window|Animation\w+|AudioStreamPlayer|Multiplayer\w+)$/;
const LAYER = /^(CanvasLayer|ParallaxBackground)$/;
const CONTROL = /^Control$|(Container|Rect|Panel|Button|Label|Bar|Edit)$/;
/** Godot 3 gave its 3D nodes no suffix. */
const SPATIAL = /3D$|^(Spatial|Path|PathFollow|GridMap|Area|Camera|Navigation|CSG\w+|\w*MeshInstance|\w+Body)$/;

export const isControl = ({ type }: GodotNode): boolean => CONTROL.test(type);

function dimensionsOf(node: GodotNode, parent: Placement): Placement['dimensions'] {
  if (NOT_SPATIAL.test(node.type)) return undefined;
  if (SPATIAL.test(node.type)) return 3;
  const { length } = numbersOf(valueOf(node, 'transform', 'position', 'translation'));
  if (length > 0) return length === 3 || length === 12 ? 3 : 2;
  return node.type ? 2 : parent.dimensions;
}

export function placementOf(node: GodotNode, parent: Placement): Placement {
  const dimensions = dimensionsOf(node, parent);
  const { layer } = parent;
  if (!dimensions) return { ...NOWHERE, layer };
  if (LAYER.test(node.type)) return { dimensions, matrix: local2d(node), layer: local2d(node) };
  const isFree = dimensions !== parent.dimensions || valueOf(node, 'top_level', 'toplevel') === true;
  const inherited = !isFree ? parent.matrix : dimensions === 2 ? layer : IDENTITY;
  return { dimensions, layer, matrix: product(inherited, dimensions === 3 ? local3d(node) : local2d(node)) };
}

function numberOf(node: GodotNode, ...names: string[]): number {
  const value = valueOf(node, ...names);
  return typeof value === 'number' ? value : 0;
}

function local2d(node: GodotNode): Matrix {
  const whole = numbersOf(valueOf(node, 'transform'));
  if (whole.length === 6) return flat(whole);
  // A sprite's offset moves only its picture.
  const position = valueOf(node, 'position', 'rect_position', LAYER.test(node.type) ? 'offset' : '');
  const [x = numberOf(node, 'offset_left', 'margin_left'), y = numberOf(node, 'offset_top', 'margin_top')] =
    numbersOf(position);
  const [scaleX = 1, scaleY = 1] = numbersOf(valueOf(node, 'scale', 'rect_scale'));
  const [pivotX = 0, pivotY = 0] = numbersOf(valueOf(node, 'pivot_offset', 'rect_pivot_offset'));
  const rotation = numberOf(node, 'rotation') || numberOf(node, 'rotation_degrees', 'rect_rotation') * DEGREE;
  const skew = numberOf(node, 'skew');
  return product(
    moved(x + pivotX, y + pivotY),
    turned(rotation),
    flat([1, 0, -Math.sin(skew), Math.cos(skew)]),
    scaled(scaleX, scaleY),
    moved(-pivotX, -pivotY),
  );
}

function local3d(node: GodotNode): Matrix {
  const whole = numbersOf(valueOf(node, 'transform'));
  // The basis is written row by row, and then the origin.
  const column = (i: number): number[] => [whole[i]!, whole[i + 3]!, whole[i + 6]!, 0];
  if (whole.length === 12) return [...column(0), ...column(1), ...column(2), ...whole.slice(9), 1];
  const vector = (otherwise: number, ...names: string[]): number[] =>
    [...numbersOf(valueOf(node, ...names)), otherwise, otherwise, otherwise].slice(0, 3);
  const [x = 0, y = 0, z = 0] = node.properties.has('rotation')
    ? vector(0, 'rotation').map((radians) => radians / DEGREE)
    : vector(0, 'rotation_degrees');
  return posed(vector(0, 'position', 'translation'), quat.fromEuler([0, 0, 0, 1], x, y, z, 'yxz'), vector(1, 'scale'));
}

/** An anchor places a control by the size of the window, which a scene does not hold. */
export function isAnchored(node: GodotNode): boolean {
  return numberOf(node, 'anchor_left') !== 0 || numberOf(node, 'anchor_top') !== 0;
}
