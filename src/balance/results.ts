import type { TowerState } from '../battle/internal.ts';
import type { GroupTimes } from '../core/internal.ts';
import type { History, Peak } from './history.ts';

/** Children count among a wave's enemies once they have appeared. */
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

export interface StepResult {
  /** When its turn, its time and its wave had all come, and when it ran. Between the two it waited for gold. */
  due: number;
  time: number;
  /** Why it was skipped, if it was. */
  refusal?: string;
  /** The index of the wave that it called, if it called one. */
  called?: number;
}

export type TowerResult = Pick<TowerState, 'id' | 'type' | 'x' | 'y' | 'kills' | 'damage' | 'step' | 'built' | 'sold'>;

/** A battle's figures, as plain data. Times are seconds from its start, and Infinity means never. */
export interface Results extends History {
  /** When the last enemy is gone. */
  readonly end: number;
  readonly waves: WaveResult[];
  /** In file order. */
  readonly groups: (GroupTimes & { killed: number; leaked: number })[];
  /** All that ever stood, oldest first. */
  readonly towers: TowerResult[];
  readonly steps: StepResult[];
  /** For each wave, when it was called. */
  readonly calls: number[];
  readonly peak: Peak;
  /** When the lives ran out, and the id of the wave that took the last. A level that starts with none has no such wave. */
  readonly loss: { time: number; wave: string | null } | undefined;
}
