import { spend } from '../overload.ts';
import type { Enemy, State } from '../state.ts';
import { locate } from '../state.ts';
import { gather, lookAround } from './area.ts';

/** A healer gives health to itself and to all within its range, up to what each spawned with. */
export function heal(state: State): void {
  const { wounded, healers } = state;
  if (wounded.size === 0) return;
  const { enemyTypes } = state.setup;
  for (const enemy of wounded) {
    const { healing, healRange } = enemyTypes[enemy.type]!;
    if (healing > 0 && healRange === 0) give(state, enemy, healing);
  }
  spend(state, wounded.size + healers.size);
  if (healers.size === 0) return;
  gather(state, wounded);
  for (const healer of healers) {
    const { healing, healRange } = enemyTypes[healer.type]!;
    locate(state, healer);
    for (const enemy of lookAround(state, healer, healRange)) give(state, enemy, healing);
  }
}

function give(state: State, enemy: Enemy, healing: number): void {
  const health = Math.min(enemy.fullHealth, enemy.health + healing);
  state.drift += health - enemy.health;
  enemy.health = health;
  if (health === enemy.fullHealth) state.wounded.delete(enemy);
}
