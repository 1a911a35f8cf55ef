import { EPSILON, lastPassing } from '../core/internal.ts';

// A battle's record is kept as rows of numbers in flat arrays, which are quick to copy out of a worker.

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

/** An enemy's death or leak. */
export interface Ending {
  time: number;
  killed: boolean;
  group: number;
  index: number;
  /** Index in `level.enemies`. A child's is not its group's. */
  type: number;
  x: number;
  y: number;
}

/** All are in order of time, which is their first column. */
export interface History {
  /** The standing before the start, and after each moment at which anything happened. */
  readonly standings: Float64Array;
  readonly endings: Float64Array;
  /** When each enemy appeared, and its type. */
  readonly spawns: Float64Array;
}

const STANDING_ROW = 7;
const ENDING_ROW = 7;
const SPAWN_ROW = 2;

export class HistoryWriter {
  private readonly standings = new Rows(1024 * STANDING_ROW);
  private readonly endings: Rows;
  private readonly spawns: Rows;

  /** `enemies` is a guess, which spares growing. */
  constructor(enemies: number) {
    this.endings = new Rows((enemies + 1) * ENDING_ROW);
    this.spawns = new Rows((enemies + 1) * SPAWN_ROW);
  }

  addStanding(time: number, { alive, health, killed, leaked, lives, gold }: Standing): void {
    this.standings.add([time, alive, health, killed, leaked, lives, gold]);
  }

  addSpawn(time: number, type: number): void {
    this.spawns.add([time, type]);
  }

  addEnding({ time, group, index, x, y }: Omit<Ending, 'killed' | 'type'>, killed: boolean, type: number): void {
    this.endings.add([time, Number(killed), group, index, x, y, type]);
  }

  finish(): History {
    return { standings: this.standings.finish(), endings: this.endings.finish(), spawns: this.spawns.finish() };
  }
}

class Rows {
  private numbers: Float64Array;
  private length = 0;

  constructor(room: number) {
    this.numbers = new Float64Array(room);
  }

  add(row: number[]): void {
    if (this.length + row.length > this.numbers.length) {
      const larger = new Float64Array(this.numbers.length * 2);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    for (let i = 0; i < row.length; i++) this.numbers[this.length++] = row[i]!;
  }

  finish(): Float64Array {
    return this.numbers.subarray(0, this.length);
  }
}

/** The last row up to and including a time, or -1. */
function rowBy(rows: Float64Array, width: number, time: number): number {
  return lastPassing(-1, rows.length / width - 1, (row) => rows[row * width]! <= time + EPSILON);
}

export function standingAt({ standings }: History, time: number): Standing {
  const at = rowBy(standings, STANDING_ROW, time) * STANDING_ROW;
  const [, alive = 0, health = 0, killed = 0, leaked = 0, lives = 0, gold = 0] = standings.subarray(at);
  return { alive, health, killed, leaked, lives, gold };
}

/** How many enemies are on the map at a time, by the index of their type. Types with none are left out. */
export function aliveByType({ spawns, endings }: History, time: number): Map<number, number> {
  const alive = new Map<number, number>();
  const count = (rows: Float64Array, width: number, change: number): void => {
    for (let row = rowBy(rows, width, time); row >= 0; row--) {
      const type = rows[(row + 1) * width - 1]!;
      alive.set(type, (alive.get(type) ?? 0) + change);
    }
  };
  count(spawns, SPAWN_ROW, 1);
  count(endings, ENDING_ROW, -1);
  return new Map([...alive].filter(([, left]) => left > 0).sort(([a], [b]) => a - b));
}

export type Peak = Pick<Standing, 'alive' | 'health' | 'gold' | 'leaked'>;

/** The most alive, health and gold, and the number of leaks, from one time up to, not including, another. */
export function peakBetween(history: History, from: number, to: number): Peak {
  const { standings } = history;
  let [alive, health, gold] = [0, 0, -Infinity];
  const first = rowBy(standings, STANDING_ROW, from);
  const last = Math.max(first, rowBy(standings, STANDING_ROW, to - 2 * EPSILON));
  for (let row = first; row <= last; row++) {
    alive = Math.max(alive, standings[row * STANDING_ROW + 1]!);
    health = Math.max(health, standings[row * STANDING_ROW + 2]!);
    gold = Math.max(gold, standings[row * STANDING_ROW + 6]!);
  }
  const leakedBefore = (time: number): number => standingAt(history, time - 2 * EPSILON).leaked;
  return { alive, health, leaked: leakedBefore(to) - leakedBefore(from), gold };
}

/** The first moment at which something holds that, once true, stays so. Infinity if it never does. */
export function firstTime(history: History, holds: (standing: Standing) => boolean): number {
  const timeOf = (row: number): number => history.standings[row * STANDING_ROW] ?? Infinity;
  const rows = history.standings.length / STANDING_ROW;
  return timeOf(lastPassing(-1, rows - 1, (row) => !holds(standingAt(history, timeOf(row)))) + 1);
}

/** The newest so many endings after one time and up to another, oldest first. */
export function endingsBetween({ endings }: History, from: number, to: number, most: number): Ending[] {
  const last = rowBy(endings, ENDING_ROW, to);
  const first = Math.max(rowBy(endings, ENDING_ROW, from), last - most) + 1;
  return Array.from({ length: last - first + 1 }, (_, i) => {
    const [time = 0, killed, group = 0, index = 0, x = 0, y = 0, type = 0] = endings.subarray((first + i) * ENDING_ROW);
    return { time, killed: killed === 1, group, index, type, x, y };
  });
}

/** When an enemy is killed, or Infinity. */
export function deathOf({ endings }: History, group: number, index: number): number {
  for (let at = 0; at < endings.length; at += ENDING_ROW) {
    if (endings[at + 1] === 1 && endings[at + 2] === group && endings[at + 3] === index) return endings[at]!;
  }
  return Infinity;
}
