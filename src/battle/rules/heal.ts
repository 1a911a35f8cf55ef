import { isWounded, locate, type Enemy, type State } from '../state.ts';
import { woundedAround } from './area.ts';

/** A healer gives health to itself and to all within its range, up to what each spawned with. */
export function heal(state: State): void {
  const { healers, setup } = state;
  if (healers.size === 0) return;
  state.work += healers.size;
  for (const healer of healers) {
    const { healing, healRange } = setup.enemyTypes[healer.type]!;
    if (healRange === 0) give(state, healer, healing);
    else {
      locate(state, healer);
      for (const enemy of woundedAround(state, healer, healRange)) give(state, enemy, healing);
    }
  }
}

function give(state: State, enemy: Enemy, healing: number): void {
  const health = Math.min(enemy.fullHealth, enemy.health + healing);
  state.untoldHealth += health - enemy.health;
  enemy.health = health;
  if (!isWounded(enemy)) state.woundedGrid?.remove(enemy);
}
