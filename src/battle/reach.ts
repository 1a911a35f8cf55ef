import { legPoints, walkedLength, type Leg, type Node } from '../core/internal.ts';
import type { TowerType } from './unitTypes.ts';
import type { TowerState } from './towers.ts';

/** In cells: far more than rounding can move an edge. */
const MARGIN = 1e-6;

/** Where an enemy can be: on a leg, or held on its exit. */
export type Place = Leg | Node;

/** The cells along a leg between which an enemy on these layers may be in a tower's range. It errs on the wide side. */
export interface Span {
  readonly tower: number;
  readonly layers: number;
  readonly from: number;
  readonly to: number;
}

/** Which towers reach which legs, worked out as enemies first come to each. */
export class Reach {
  readonly #types: readonly TowerType[];
  readonly #spread: number;
  readonly #towers: readonly TowerState[];
  readonly #spans = new Map<Place, Span[]>();

  /** `spread` is the widest band in which any enemy keeps a lane. */
  constructor(types: readonly TowerType[], spread: number, towers: readonly TowerState[]) {
    this.#types = types;
    this.#spread = spread;
    this.#towers = towers;
  }

  /** How many legs it knows. */
  get size(): number {
    return this.#spans.size;
  }

  /** The reach of other towers. If only some have `changed`, it keeps what it knows of the rest. */
  of(towers: readonly TowerState[], changed?: ReadonlySet<TowerState>): Reach {
    const reach = new Reach(this.#types, this.#spread, towers);
    for (const [place, spans] of changed ? this.#spans : []) {
      const kept = spans.filter(({ tower }) => !changed!.has(towers[tower]!));
      reach.#spans.set(place, kept.concat(this.#find(place, changed!)));
    }
    return reach;
  }

  spansOn(place: Place): readonly Span[] {
    let spans = this.#spans.get(place);
    if (!spans) this.#spans.set(place, (spans = this.#find(place, this.#towers)));
    return spans;
  }

  #find(place: Place, towers: Iterable<TowerState>): Span[] {
    const start = 'from' in place ? place.from : place;
    const points = 'from' in place && walkedLength(place) > 0 ? legPoints(place) : [start, start];
    const spans: Span[] = [];
    for (const { number, x, y, typeIndex, sold } of towers) {
      const { range, rate, layers } = this.#types[typeIndex]!;
      if (rate === 0 || sold < Infinity) continue;
      const radius = range + this.#spread / 2 + MARGIN;
      let [from, to, walked] = [Infinity, -Infinity, 0];
      for (let i = 1; i < points.length; i++) {
        const [a, b] = [points[i - 1]!, points[i]!];
        const length = Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
        const [dx, dy] = length > 0 ? [(b.x - a.x) / length, (b.y - a.y) / length] : [1, 0];
        const along = (x - a.x) * dx + (y - a.y) * dy;
        // NaN where the line misses the circle.
        const half = Math.sqrt(radius ** 2 - ((x - a.x) * dy - (y - a.y) * dx) ** 2);
        if (along - half <= length && along + half >= 0) {
          from = Math.min(from, walked + along - half);
          to = Math.max(to, walked + along + half);
        }
        walked += length;
      }
      if (from <= to) spans.push({ tower: number, layers, from, to });
    }
    return spans;
  }
}
