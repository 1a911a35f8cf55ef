import type { Mover } from '../core/internal.ts';
import type { Place, Reach, Span } from './reach.ts';

interface Walker extends Mover {
  readonly spawnTime: number;
  readonly layer: number;
}

/**
 * Knows who is on the legs that each tower reaches, so that a tower looks at those alone, and only when one of them
 * can be in range. It holds nothing that cannot be worked out again from the enemies, and never changes a result.
 */
export class TowerWatch<Enemy extends Walker> {
  /** For each tower, a time before which it need not look. */
  readonly quietUntil: Float64Array;
  /** How many enemies and spans it has looked at since this was last set to 0. */
  looks = 0;
  readonly reach: Reach;
  readonly #occupants = new Map<Place, Set<Enemy>>();
  readonly #watches: { span: Span; enemies: Set<Enemy> }[][];

  constructor(reach: Reach, towers: number) {
    this.reach = reach;
    this.quietUntil = new Float64Array(towers).fill(Infinity);
    this.#watches = Array.from({ length: towers }, () => []);
  }

  /** For an enemy that has come onto a leg, or has sped up on it. */
  add(enemy: Enemy): void {
    const place = placeOf(enemy);
    const spans = this.reach.spansOn(place);
    if (spans.length === 0) return;
    const known = this.#occupants.get(place);
    const enemies = (known ?? new Set<Enemy>()).add(enemy);
    if (!known) this.#occupants.set(place, enemies);
    for (const span of spans) {
      if (!known) this.#watches[span.tower]!.push({ span, enemies });
      if (span.layers & enemy.layer) this.#expect(enemy, span);
    }
    this.looks += spans.length;
  }

  remove(enemy: Enemy): void {
    const place = placeOf(enemy);
    const enemies = this.#occupants.get(place);
    if (enemies?.delete(enemy) && enemies.size === 0) this.#occupants.delete(place);
  }

  /** Those whom a tower may hit and who may be in its range at a time, each moved on to it. */
  near(tower: number, time: number): Enemy[] {
    const watches = this.#watches[tower]!;
    const near: Enemy[] = [];
    let kept = 0;
    this.quietUntil[tower] = Infinity;
    for (const watch of watches) {
      const { span, enemies } = watch;
      if (enemies.size > 0) watches[kept++] = watch;
      this.looks += enemies.size;
      for (const enemy of enemies) {
        if (!(span.layers & enemy.layer)) continue;
        enemy.stepTo(time - enemy.spawnTime);
        const { walked } = enemy;
        if (walked < span.from) this.#expect(enemy, span);
        else if (walked <= span.to) near.push(enemy);
      }
    }
    if (kept < watches.length) watches.length = kept;
    if (near.length > 0) this.quietUntil[tower] = time;
    return near;
  }

  #expect(enemy: Enemy, { tower, from }: Span): void {
    const time = enemy.spawnTime + enemy.ageAt(from);
    if (time < this.quietUntil[tower]!) this.quietUntil[tower] = time;
  }
}

function placeOf({ leg, route }: Mover): Place {
  return leg ?? route.last;
}
