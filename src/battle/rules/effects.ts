import type { Effect, Enemy, Source } from '../state.ts';

/** An enemy holds one slow and one burn from each tower type, and a new hit restarts it. Says whether it is new. */
export function hold(
  held: Map<Enemy, Effect[]>,
  enemy: Enemy,
  { tower, typeIndex }: Source,
  strength: number,
  lastTick: number,
): boolean {
  const effects = held.get(enemy);
  const running = effects?.find((effect) => effect.typeIndex === typeIndex);
  if (running) {
    running.tower = tower;
    running.lastTick = lastTick;
  } else if (effects) effects.push({ tower, typeIndex, strength, lastTick });
  else held.set(enemy, [{ tower, typeIndex, strength, lastTick }]);
  return !running;
}

/** Lets go of the effects that have run their last tick, and returns the rest. */
export function dropEnded(held: Map<Enemy, Effect[]>, enemy: Enemy, tick: number): Effect[] {
  const left = held.get(enemy)!.filter(({ lastTick }) => lastTick > tick);
  if (left.length > 0) held.set(enemy, left);
  else held.delete(enemy);
  return left;
}
