import { EPSILON, type Model, type Mover, type Point } from '../core/internal.ts';

/** The squares wrap round, so a map of any size needs no more than so many a side. */
const SIDE = 32;
const CELLS_A_SQUARE = 2;
/** Filing an enemy costs about as much as this many looks. */
const LOOKS_A_FILING = 6;
/** In cells: far more than rounding can move an enemy. */
const MARGIN = 1e-6;

interface Walker extends Mover {
  readonly spawnTime: number;
  readonly group: number;
  readonly index: number;
}

/** Where an enemy was last seen. So many seconds later, it is within `slack + speed × seconds` cells of there. */
class Sighting<Enemy extends Walker> {
  x = NaN;
  y = NaN;
  time = NaN;
  speed = NaN;
  slack = NaN;
  isCurrent = true;
  /** The next in its square. */
  next: Sighting<Enemy> | undefined;
  readonly enemy: Enemy;

  constructor(enemy: Enemy) {
    this.enemy = enemy;
  }

  renew(time: number): void {
    const { enemy } = this;
    enemy.stepTo(time - enemy.spawnTime);
    enemy.locate(enemy.index);
    this.x = enemy.x;
    this.y = enemy.y;
    this.time = time;
  }

  /** Exact at the sighting's own time. */
  mayBeWithin(x: number, y: number, range: number, time: number): boolean {
    const doubt = time === this.time ? EPSILON : this.slack + this.speed * (time - this.time);
    return (this.x - x) ** 2 + (this.y - y) ** 2 <= (range + doubt) ** 2;
  }
}

function squareOf(cells: number): number {
  return Math.floor(cells / CELLS_A_SQUARE);
}

function indexOf(column: number, row: number): number {
  return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
}

/**
 * Finds the enemies near a point. It files them in squares now and then, and in between places only those who can have
 * come within range. Like the `TowerWatch`, it never changes a result.
 */
export class EnemyGrid<Enemy extends Walker> {
  /** How many enemies it has looked at since this was last set to 0. */
  looks = 0;
  readonly #model: Model;
  readonly #sightings = new Map<Enemy, Sighting<Enemy>>();
  readonly #squares = Array.from<Sighting<Enemy> | undefined>({ length: SIDE * SIDE });
  readonly #used: number[] = [];
  #filed = 0;
  #searched = Infinity;
  #filedAt = -Infinity;
  #topSpeed = 0;
  #topSlack = 0;

  constructor(model: Model, enemies: Iterable<Enemy>, time: number) {
    this.#model = model;
    for (const enemy of enemies) this.add(enemy, time);
  }

  /** Also for one that it holds, and that has come onto a leg or has changed its speed. */
  add(enemy: Enemy, time: number): void {
    const { pace, groups } = this.#model;
    const sighting = new Sighting(enemy);
    sighting.speed = enemy.step * pace.rate;
    // Its lane may swing from one side of the path to the other, and under snap it may be a tick ahead of its speed.
    sighting.slack = groups[enemy.group]!.spread + (pace.snap ? enemy.step : 0) + MARGIN;
    const before = this.#sightings.get(enemy);
    if (before) before.isCurrent = false;
    this.#sightings.set(enemy, sighting);
    // The squares keep what is out of date until they are next emptied, so they must not fill for ever.
    if (this.#filed < 4 * this.#sightings.size) this.#file(sighting, time);
    else [this.#filedAt, this.#searched] = [-Infinity, Infinity];
  }

  remove(enemy: Enemy): void {
    const sighting = this.#sightings.get(enemy);
    if (sighting) sighting.isCurrent = false;
    this.#sightings.delete(enemy);
  }

  /** Those who are within range at a time, each moved on to it, in no particular order. */
  within({ x, y }: Point, range: number, time: number): Enemy[] {
    // Searches widen as the squares age, so all are filed afresh once searching has cost as much as that would.
    if (time > this.#filedAt && this.#searched >= LOOKS_A_FILING * this.#sightings.size) this.#fileAll(time);
    const found: Enemy[] = [];
    const reach = range + this.#driftAt(time);
    const [left, top] = [squareOf(x - reach), squareOf(y - reach)];
    const across = Math.min(SIDE, squareOf(x + reach) - left + 1) | 0;
    const down = Math.min(SIDE, squareOf(y + reach) - top + 1) | 0;
    let looks = (across * down) >> 2;
    for (let row = 0; row < down; row++) {
      for (let column = 0; column < across; column++) {
        for (let seen = this.#squares[indexOf((left | 0) + column, (top | 0) + row)]; seen; seen = seen.next) {
          looks++;
          if (!seen.isCurrent || !seen.mayBeWithin(x, y, range, time)) continue;
          if (seen.time !== time) seen.renew(time);
          if (seen.mayBeWithin(x, y, range, time)) found.push(seen.enemy);
        }
      }
    }
    this.looks += looks;
    this.#searched += looks;
    return found;
  }

  #driftAt(time: number): number {
    return time === this.#filedAt ? MARGIN : this.#topSlack + this.#topSpeed * (time - this.#filedAt);
  }

  #fileAll(time: number): void {
    for (const square of this.#used.splice(0)) this.#squares[square] = undefined;
    this.#filed = this.#searched = this.#topSpeed = this.#topSlack = 0;
    this.#filedAt = time;
    for (const sighting of this.#sightings.values()) this.#file(sighting, time);
  }

  #file(sighting: Sighting<Enemy>, time: number): void {
    sighting.renew(time);
    const square = indexOf(squareOf(sighting.x), squareOf(sighting.y));
    sighting.next = this.#squares[square];
    if (!sighting.next) this.#used.push(square);
    this.#squares[square] = sighting;
    this.#topSpeed = Math.max(this.#topSpeed, sighting.speed);
    this.#topSlack = Math.max(this.#topSlack, sighting.slack);
    this.#filed++;
    this.looks++;
  }
}
