import type { PropertyValue } from '../../level/schema.ts';
import { spreadOf, type Vector } from './matrix.ts';

/** The fields that an object's scripts have in the file. */
export interface Script {
  values: [field: string, value: PropertyValue][];
  /** A target is undefined where it is no object of the file. */
  references: [field: string, targets: (SceneObject | undefined)[]][];
  /** The names of the fields that are neither. */
  others: string[];
}

/** A Godot node or a Unity object. */
export interface SceneObject {
  name: string;
  /** In the whole scene. */
  at: Vector;
  /**
   * A `point` shows nothing and a `thing` is seen. What an `instance` is stands in another file. A `widget` is of the
   * user interface. Cameras, lights, tile maps and the like are `other`.
   */
  role: 'point' | 'thing' | 'instance' | 'widget' | 'other';
  /** In sibling order. */
  children: SceneObject[];
  /** Why its children may not be all that it has, or not where they seem. */
  caveat?: string | undefined;
  script?: Script;
}

export const reachOf = (objects: SceneObject[]): number => Math.max(...spreadOf(objects.map(({ at }) => at)));
