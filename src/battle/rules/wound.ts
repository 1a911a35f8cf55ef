import { dismiss, isWounded, locate, type Enemy, type Source, type State } from '../state.ts';
import { expectChildren } from './children.ts';
import { countKill } from './score.ts';

/** Takes health off an enemy, to a tower's credit. */
export function wound(state: State, enemy: Enemy, taken: number, { tower }: Source): void {
  if (state.woundedGrid && !isWounded(enemy)) state.woundedGrid.add(enemy, state.time);
  enemy.health -= taken;
  state.towers[tower]!.damage += taken;
}

export function kill(state: State, enemy: Enemy, source: Source): void {
  locate(state, enemy);
  dismiss(state, enemy);
  expectChildren(state, enemy);
  countKill(state, enemy, source);
}
