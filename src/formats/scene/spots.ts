import { vec3 } from 'gl-matrix';
import type { Properties } from '../../level/schema.ts';
import { isTowerPlace, saysEnd, saysStart } from '../import/vocabulary.ts';
import type { Vector } from './matrix.ts';
import { reachOf, type SceneObject } from './objects.ts';
import { namesContainer, stemOf } from './words.ts';

/** A named place that may become a marker. */
export interface Spot {
  /** Only for a marker that Marchline exported. */
  id?: string | undefined;
  name: string;
  /** The name of what holds it, which stands for its kind unless the file states one. */
  group: string;
  kind?: string | undefined;
  at: Vector;
  width?: number | undefined;
  height?: number | undefined;
  properties?: Properties;
}

/** The objects whose names, or whose parents' names, speak of a place for a tower, a start or a goal. */
export function spotsIn(root: SceneObject): (Spot & { object: SceneObject })[] {
  const spots: (Spot & { object: SceneObject })[] = [];
  const parents = [root];
  for (const parent of parents) {
    for (const object of parent.children) {
      const { name, at, role, children } = object;
      // An empty spawner that was never moved only runs a script.
      const isPlaceless = namesContainer(name) || (/spawner/i.test(name) && vec3.equals(at, parent.at));
      const isGroup = role === 'point' && (isPlaceless || (children.length > 1 && reachOf(children) > 0));
      const isPlace = isTowerPlace(name) || (parent !== root && isTowerPlace(parent.name));
      const isSpot = role !== 'other' && role !== 'widget' && !isGroup && (isPlace || saysStart(name) || saysEnd(name));
      if (isSpot) spots.push({ name, group: isPlace ? parent.name : stemOf(name), at, object });
      else parents.push(object);
    }
  }
  return spots;
}
