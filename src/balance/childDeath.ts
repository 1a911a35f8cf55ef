import { isDone, MOST_WORK_A_TICK, Overload, restore, startOf, step } from '../battle/internal.ts';
import type { Checkpoint, Setup } from '../battle/internal.ts';
import { lastPassing } from '../core/internal.ts';
import type { Outcome } from './fight.ts';

/** In range checks. Only a battle with too many enemies to keep checkpoints needs more, and the page would freeze. */
const MOST_WORK = MOST_WORK_A_TICK / 10;

/**
 * When the enemy with this id is killed, or Infinity. A battle's record does not tell siblings apart, so this plays on
 * from the last checkpoint before the enemy is gone.
 */
export function deathOfChild(setup: Setup, { checkpoints, cut }: Outcome, id: number): number {
  const isEarlier = (checkpoint: Checkpoint): boolean =>
    checkpoint.spawned <= id || restore(setup, checkpoint).enemies.has(id);
  const last = checkpoints[lastPassing(-1, checkpoints.length - 1, (i) => isEarlier(checkpoints[i]!))];
  const state = last ? restore(setup, last) : startOf(setup);
  const lastWork = state.work + MOST_WORK;
  try {
    while (!isDone(state) && state.time < (cut?.at ?? Infinity) && state.work < lastWork) {
      const end = step(state).find((event) => (event.type === 'kill' || event.type === 'leak') && event.enemy === id);
      if (end) return end.type === 'kill' ? end.time : Infinity;
    }
  } catch (error) {
    if (!(error instanceof Overload)) throw error;
  }
  return Infinity;
}
