import { GUARD } from '../../core/numbers.ts';
import { Table } from './table.ts';

/** How a level stands at one moment. */
export interface Standing {
  alive: number;
  /** What is left of the health of all who are alive. */
  health: number;
  killed: number;
  leaked: number;
  lives: number;
  gold: number;
}

export interface Peak {
  alive: number;
  health: number;
}

// The kinds of entry. Zero or more is a shot by the tower of that index.
export const SPAWN = -1;
export const DEATH = -2;
export const LEAK = -3;
export const REWARD = -4;

const [TIME, KIND, ENEMY, HEALTH, VALUE] = [0, 1, 2, 3, 4];
const BLOCK = 64;
/** More than a group can spawn in one battle, so that group and index fit in one number. */
const GROUP_STRIDE = 2 ** 24;

/** Everything that happened, in order of time. Totals are kept every few rows, so any moment is quick to find. */
export class Ledger {
  readonly peak: Peak = { alive: 0, health: 0 };
  /** After the last entry. */
  readonly standing: Standing;
  private readonly rows = new Table(5);
  private readonly blocks: { before: Standing; peak: Peak }[] = [];
  private lastTime = 0;

  constructor(lives: number, gold: number) {
    this.standing = { alive: 0, health: 0, killed: 0, leaked: 0, lives, gold };
    this.openBlock();
  }

  get length(): number {
    return this.rows.length;
  }

  /**
   * `health` is the change to the health on the field. `value` is the gold of a death or reward, the lives that a leak
   * costs, or the part of its full health that a shot leaves. Returns the row.
   */
  add(time: number, kind: number, group: number, index: number, health: number, value: number): number {
    const { rows } = this;
    if (time > this.lastTime + GUARD) this.settle();
    this.lastTime = Math.max(time, this.lastTime);
    const row = rows.add();
    rows.set(row, TIME, this.lastTime);
    rows.set(row, KIND, kind);
    rows.set(row, ENEMY, group * GROUP_STRIDE + index);
    rows.set(row, HEALTH, health);
    rows.set(row, VALUE, value);
    this.apply(row, this.standing);
    if (rows.length % BLOCK === 0) this.openBlock();
    return row;
  }

  /** Ends a moment. Peaks count only here, or one enemy leaving as another spawns would count as two. */
  settle(): void {
    if (this.length === 0) return;
    raise(this.peak, this.standing);
    raise(this.blocks[Math.floor((this.length - 1) / BLOCK)]!.peak, this.standing);
  }

  timeOf(row: number): number {
    return this.rows.get(row, TIME);
  }

  kindOf(row: number): number {
    return this.rows.get(row, KIND);
  }

  groupOf(row: number): number {
    return Math.floor(this.rows.get(row, ENEMY) / GROUP_STRIDE);
  }

  indexOf(row: number): number {
    return this.rows.get(row, ENEMY) % GROUP_STRIDE;
  }

  healthLeftBy(shotRow: number): number {
    return this.rows.get(shotRow, VALUE);
  }

  /** How many entries there are up to and including a time. */
  countBy(time: number): number {
    let low = 0;
    let high = this.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.timeOf(middle) <= time + GUARD) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  standingAfter(count: number): Standing {
    const block = Math.floor(count / BLOCK);
    const standing = { ...this.blocks[block]!.before };
    for (let row = block * BLOCK; row < count; row++) this.apply(row, standing);
    return standing;
  }

  /** The most there was from the moment `from` entries had happened until `to` had. */
  peakBetween(from: number, to: number): Peak {
    const standing = this.standingAfter(from);
    const peak = { alive: standing.alive, health: standing.health };
    for (let row = from; row < to;) {
      if (row % BLOCK === 0 && row + BLOCK <= to) {
        raise(peak, this.blocks[row / BLOCK]!.peak);
        row += BLOCK;
        if (row + BLOCK > to) Object.assign(standing, this.blocks[row / BLOCK]!.before);
      } else {
        this.apply(row++, standing);
        if (row === this.length || this.timeOf(row) > this.timeOf(row - 1) + GUARD) raise(peak, standing);
      }
    }
    return peak;
  }

  private openBlock(): void {
    this.blocks.push({ before: { ...this.standing }, peak: { alive: 0, health: 0 } });
  }

  private apply(row: number, standing: Standing): void {
    const kind = this.kindOf(row);
    const value = this.rows.get(row, VALUE);
    if (kind === SPAWN) standing.alive++;
    else if (kind === REWARD) standing.gold += value;
    else if (kind === DEATH) {
      standing.alive--;
      standing.killed++;
      standing.gold += value;
    } else if (kind === LEAK) {
      standing.alive--;
      standing.leaked++;
      standing.lives -= value;
    }
    // An empty field has no health, whatever rounding has left over.
    standing.health = standing.alive > 0 ? Math.max(0, standing.health + this.rows.get(row, HEALTH)) : 0;
  }
}

function raise(peak: Peak, { alive, health }: Peak): void {
  if (alive > peak.alive) peak.alive = alive;
  if (health > peak.health) peak.health = health;
}
