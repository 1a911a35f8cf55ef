import type { Answer, BestPlan, Solution } from '../../balance/solver/answer.ts';
import type { TunedWave } from '../../balance/solver/tune.ts';
import type { Level } from '../../level/schema.ts';

// All that the first screen knows of the solver. The rest of this folder loads when it is first asked for.

/** How a tuning came to a level. */
export interface Tuned {
  readonly before: Solution;
  readonly after: Solution;
  /** Whether the margins before and after are against different plans. */
  readonly hasNewPlan: boolean;
  readonly waves: readonly TunedWave[];
  readonly wasStopped: boolean;
}

export interface Search {
  readonly level: Level;
  readonly answer: Answer;
  readonly tuned?: Tuned;
}

/** A search or a tuning that is under way. */
export interface Work {
  readonly kind: 'search' | 'tuning';
  /** As it was when the work began. */
  readonly level: Level;
  /** Counts a tuning's searches of the tuned level, from 1. */
  readonly round: number;
  /** Of the present search, from 0 to 1. */
  readonly part: number;
  readonly best?: BestPlan;
  readonly isStopping: boolean;
  /** Ends it with its best so far. */
  readonly stop: () => void;
  /** Ends it with nothing. */
  readonly drop: () => void;
}

export interface Difficulty {
  /** A new object each time a view is asked for. It names the one that takes the focus. */
  readonly asked: { readonly focus: 'answer' | 'curve' | null } | null;
  /** The last few, newest first, so that undo and redo find their answers again. */
  readonly searches: readonly Search[];
  readonly work: Work | null;
  /** Why the last work came to nothing. */
  readonly failure: string | null;
  /** The wanted margins, by wave id. A wave without one is left alone. */
  readonly targets: ReadonlyMap<string, number>;
}

export const NOT_ASKED: Difficulty = { asked: null, searches: [], work: null, failure: null, targets: new Map() };
