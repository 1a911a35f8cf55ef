import { GUARD } from '../../core/numbers.ts';
import type { Ledger, Peak, Standing } from './ledger.ts';

export interface WaveResult {
  readonly id: string;
  readonly start: number;
  readonly end: number;
  /** Infinity if endless, like `health`. */
  readonly enemies: number;
  readonly health: number;
  readonly killed: number;
  readonly leaked: number;
  readonly bounty: number;
  readonly livesLost: number;
  /** As they stand when the wave ends, its reward included, like `gold`. */
  readonly lives: number;
  readonly gold: number;
}

export interface GroupResult {
  readonly id: string;
  readonly start: number;
  readonly lastSpawn: number;
  readonly end: number;
  readonly killed: number;
  readonly leaked: number;
}

export interface TowerResult {
  readonly id: string;
  readonly kills: number;
  /** Health taken off enemies. What a killing shot had to spare does not count. */
  readonly damage: number;
}

/** For each enemy that was hit, by its index in the group: the ledger's rows of the shots. */
export type Wounds = ReadonlyMap<number, readonly number[]>;

/** A level played against its towers. Times are seconds from its start, and Infinity means never. */
export interface Battle {
  readonly waveStarts: number[];
  /** When the last enemy is gone. */
  readonly end: number;
  /** A limit stopped play with enemies alive or to come. Counts stop there; later times assume no more kills. */
  readonly cutShort: boolean;
  /** When play stopped, if it was cut short. Otherwise Infinity. */
  readonly cutAt: number;
  readonly waves: WaveResult[];
  /** In file order. */
  readonly groups: GroupResult[];
  readonly towers: TowerResult[];
  readonly peak: Peak;
  /** What the functions of this folder answer from. */
  readonly records: { readonly ledger: Ledger; readonly wounds: readonly Wounds[] };
}

export interface Peaks {
  readonly alive: Float64Array;
  readonly health: Float64Array;
  readonly leaks: Float64Array;
}

export function standingAt({ records: { ledger } }: Battle, time: number): Standing {
  return ledger.standingAfter(ledger.countBy(time));
}

/** The most alive, the most health and the number of leaks in equal buckets. Only the last one includes its end. */
export function peaksOver({ records: { ledger } }: Battle, from: number, to: number, buckets: number): Peaks {
  const count = buckets >= 1 ? Math.floor(buckets) : 0;
  const peaks = { alive: new Float64Array(count), health: new Float64Array(count), leaks: new Float64Array(count) };
  const width = Math.max(0, to - from) / count;
  let leakedBefore = ledger.standingAfter(ledger.countBy(from - 2 * GUARD)).leaked;
  for (let i = 0, start = from; i < count; i++) {
    const end = from + (i + 1) * width;
    const last = ledger.countBy(i === count - 1 ? end : end - 2 * GUARD);
    const { alive, health } = ledger.peakBetween(ledger.countBy(start), last);
    const { leaked } = ledger.standingAfter(last);
    peaks.alive[i] = alive;
    peaks.health[i] = health;
    peaks.leaks[i] = leaked - leakedBefore;
    leakedBefore = leaked;
    start = end;
  }
  return peaks;
}
