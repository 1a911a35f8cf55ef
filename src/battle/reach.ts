import { legPoints, walkedLength, type Leg, type Node } from '../core/internal.ts';

/** In cells: far more than rounding can move an edge. */
const MARGIN = 1e-6;

/** Where an enemy can be: on a leg, or held on its exit. */
export type Place = Leg | Node;

/** The cells along a leg between which an enemy may be in a tower's range. It errs on the wide side. */
export interface Span {
  readonly tower: number;
  readonly from: number;
  readonly to: number;
}

interface Circle {
  readonly x: number;
  readonly y: number;
  readonly range: number;
  readonly rate: number;
}

/** Which towers reach which legs, worked out as enemies first come to each. */
export class Reach {
  readonly #towers: readonly Circle[];
  readonly #widening: number;
  readonly #spans = new Map<Place, Span[]>();

  /** `spread` is the widest band in which any enemy keeps a lane. */
  constructor(towers: readonly Circle[], spread: number) {
    this.#towers = towers;
    this.#widening = spread / 2 + MARGIN;
  }

  spansOn(place: Place): readonly Span[] {
    let spans = this.#spans.get(place);
    if (!spans) this.#spans.set(place, (spans = this.#find(place)));
    return spans;
  }

  #find(place: Place): Span[] {
    const start = 'from' in place ? place.from : place;
    const points = 'from' in place && walkedLength(place) > 0 ? legPoints(place) : [start, start];
    const spans: Span[] = [];
    this.#towers.forEach(({ x, y, range, rate }, tower) => {
      let [from, to, walked] = [Infinity, -Infinity, 0];
      for (let i = 1; rate > 0 && i < points.length; i++) {
        const [a, b] = [points[i - 1]!, points[i]!];
        const length = Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
        const [dx, dy] = length > 0 ? [(b.x - a.x) / length, (b.y - a.y) / length] : [1, 0];
        const along = (x - a.x) * dx + (y - a.y) * dy;
        // NaN where the line misses the circle.
        const half = Math.sqrt((range + this.#widening) ** 2 - ((x - a.x) * dy - (y - a.y) * dx) ** 2);
        if (along - half <= length && along + half >= 0) {
          from = Math.min(from, walked + along - half);
          to = Math.max(to, walked + along + half);
        }
        walked += length;
      }
      if (from <= to) spans.push({ tower, from, to });
    });
    return spans;
  }
}
