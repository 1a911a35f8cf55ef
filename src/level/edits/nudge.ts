import { translate, type Point } from '../geometry.ts';
import type { Edited, Placed } from '../kinds/definition.ts';
import type { Level } from '../schema.ts';
import { clashIn, looseCount } from './clashes.ts';
import { withFollowers } from './following.ts';
import { moveItems } from './transform.ts';

const MOST_HOPS = 32;

/** Moves items by a step, or by as many as it takes to hop over the places where they cannot stay. */
export function nudgeItems(before: Level, placed: Placed, step: Point): Edited {
  let [level, by] = [before, { x: 0, y: 0 }];
  for (let hops = 0; hops <= MOST_HOPS; hops++) {
    by = translate(by, step);
    level = withFollowers(
      before,
      moveItems(before, placed, (point) => translate(point, by)),
    );
    if (!clashIn(before, level)) break;
  }
  const takesUp = placed.kind === 'marker' && looseCount(level) < looseCount(before);
  return {
    level,
    effects: takesUp ? ['A tower or a step that had no slot is now on this one, and moves with it.'] : [],
  };
}
