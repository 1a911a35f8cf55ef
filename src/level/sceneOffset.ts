import type { Point } from './geometry.ts';
import type { Level, Properties } from './schema.ts';

/**
 * A property of a level whose scene was moved onto the map: where the map's top-left corner lies in that scene, as
 * `-19, -7`. It is in cells, so another tile size scales the level about the scene's origin, as if it had never moved.
 */
export const SCENE_OFFSET = 'marchline:offset';

export function offsetNote({ x, y }: Point): Properties {
  return { [SCENE_OFFSET]: `${x}, ${y}` };
}

/** The note may be missing, or have been edited into anything. */
export function sceneOffsetOf({ properties }: Level): Point | undefined {
  const [x = NaN, y = NaN] = String(properties?.[SCENE_OFFSET]).split(',').map(Number);
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : undefined;
}

/** As a position to type into an engine. */
export function offsetText({ x, y }: Point, tileSize: number): string {
  return `(${[x, y].map((cells) => Number((cells * tileSize).toFixed(3))).join(', ')})`;
}
