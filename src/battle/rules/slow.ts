import type { Lasting } from '../unitTypes.ts';
import type { Enemy, Source, State } from '../state.ts';
import { dropEnded, hold } from './effects.ts';
import { changeSpeed } from './move.ts';

export function startSlow(state: State, enemy: Enemy, source: Source, { strength, ticks }: Lasting): void {
  const { setup, slows, slowChanges, tick } = state;
  if (setup.enemyTypes[enemy.type]!.slowable && hold(slows, enemy, source, strength, tick + ticks))
    slowChanges.add(tick, enemy.id);
}

/** Where a slow has begun or may have ended, the strongest that is left sets the speed for the next tick. */
export function setSpeeds(state: State): void {
  const { enemies, slows, slowChanges, tick } = state;
  for (let previous; slowChanges.nextTime <= tick;) {
    const enemy = enemies.get(slowChanges.take());
    if (!enemy || enemy === previous || !slows.has(enemy)) continue;
    previous = enemy;
    let [factor, nextEnd] = [Infinity, Infinity];
    for (const { strength, lastTick } of dropEnded(slows, enemy, tick)) {
      factor = Math.min(factor, strength);
      nextEnd = Math.min(nextEnd, lastTick);
    }
    slowChanges.add(nextEnd, enemy.id);
    const speed = enemy.fullSpeed * (factor === Infinity ? 1 : factor);
    if (speed !== enemy.speed) changeSpeed(state, enemy, speed);
  }
}
