import type { Step } from '../../level/schema.ts';
import type { Verdict } from '../verdict.ts';

/** A plan, and the largest factor on every enemy's health at which it holds. 0 if it never does. */
export interface BestPlan {
  readonly steps: readonly Step[];
  readonly margin: number;
}

export interface WaveMargin {
  readonly id: string;
  /** The largest factor on this wave's health alone at which the best plan lets none of it through. */
  readonly margin: number;
  /** Whether it sends anyone. One that does not has the largest margin. */
  readonly hasEnemies: boolean;
}

export interface TypeWorth {
  readonly id: string;
  /** How many the plan with the highest margin builds, and whether any plan nearly as good builds one. */
  readonly built: number;
  readonly isUsed: boolean;
  /** The best margin that was found by building nothing else. */
  readonly alone: number;
}

export interface Solution extends BestPlan {
  /** Of that plan in the level as it is, and the same in a sentence. */
  readonly verdict: Verdict;
  readonly cause: string;
  /** A slightly better plan, where the answer keeps to the one that the waves were tuned against. */
  readonly better?: BestPlan;
  /** Whether the level holds with no plan at all. */
  readonly holdsUnaided: boolean;
  /** In the level's order. */
  readonly waves: readonly WaveMargin[];
  /** Why no plan can have a step, if none can. The margins are then those of the starting towers. */
  readonly nothingToBuy?: string;
  /** The rest is left out if there was nothing to buy, or the search was stopped. */
  readonly careless?: { readonly games: number; readonly won: number };
  /** The types that can be built. */
  readonly types?: readonly TypeWorth[];
  readonly wasStopped: boolean;
  /** How many battles were played. */
  readonly battles: number;
}

/** A level that cannot be searched. */
export interface Obstacle {
  /** Why, and what to do about it. */
  readonly obstacle: string;
  readonly result: Verdict['result'];
}

export type Answer = Solution | Obstacle;

export interface Progress {
  /** From 0 to 1. */
  readonly part: number;
  readonly best: BestPlan;
}
