import { isTowerPlace, saysEnd, saysStart } from '../../import/vocabulary.ts';
import { spreadOf, transformed } from '../../scene/matrix.ts';
import type { Spot } from '../../scene/spots.ts';
import { stemOf } from '../../scene/words.ts';
import type { Shape } from './shapes.ts';
import { lengthOf } from './space.ts';

const SPOT_TAGS = new Set(['rect', 'circle', 'ellipse']);

/** An exported marker, or a shape whose name speaks of a place for a tower, a start or a goal. */
export function spotOf(shape: Shape, isExported: boolean): Spot | undefined {
  const {
    element: { tag, attributes },
    matrix,
    view,
    name,
    words,
    group,
    isHidden,
  } = shape;
  const kind = isExported ? attributes.get('data-kind') : undefined;
  const isNamed = isTowerPlace(words) || isTowerPlace(group) || saysStart(words) || saysEnd(words);
  if (isHidden || !SPOT_TAGS.has(tag) || (kind === undefined && !isNamed)) return undefined;

  const length = (key: string, whole = view.width): number => lengthOf(attributes.get(key), whole) ?? 0;
  const [width, height] = [length('width'), length('height', view.height)];
  const [x, y] = tag === 'rect' ? [length('x'), length('y', view.height)] : [length('cx'), length('cy', view.height)];
  const corners = [0, width].flatMap((across) =>
    [0, height].map((down) => transformed(matrix, [x + across, y + down, 0])),
  );
  const [across, down] = spreadOf(corners);
  const place = { at: transformed(matrix, [x + width / 2, y + height / 2, 0]), width: across, height: down };
  if (kind !== undefined) return { ...place, id: '', kind, name, group: '' };
  return { ...place, name: name || words, group: isTowerPlace(group) ? group : stemOf(words) };
}
