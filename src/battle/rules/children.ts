import { amount } from '../../core/internal.ts';
import { spend } from '../overload.ts';
import { Enemy, takeOver, type State } from '../state.ts';
import { bringIn, changeSpeed } from './move.ts';

/** In range checks, for the memory that it takes. */
const WORK_A_CHILD = 100;

/** Counts a dying enemy's children into its wave, which its death therefore does not clear. */
export function expectChildren(state: State, parent: Enemy): void {
  const { enemyTypes, model } = state.setup;
  const { children } = enemyTypes[parent.type]!.family;
  if (children.length === 0) return;
  for (const { count } of children) {
    spend(state, count * WORK_A_CHILD);
    state.waves.add(model.groups[parent.group]!.wave, count);
  }
  state.parents.push(parent);
}

/** Children appear where their parent died, on its route and with its group's factors. */
export function bearChildren(state: State): void {
  const { setup, parents, time } = state;
  if (parents.length === 0) return;
  for (const parent of parents.splice(0)) {
    const group = setup.model.groups[parent.group]!;
    for (const { type, count } of setup.enemyTypes[parent.type]!.family.children) {
      for (let born = 0; born < count; born++) {
        const child = takeOver(new Enemy(group, parent.index), parent);
        child.type = type;
        child.fullSpeed = amount(setup.enemyTypes[type]!.speed * amount(group.data.speedFactor, 1), 0);
        bringIn(state, child, time, parent);
        changeSpeed(state, child, child.fullSpeed);
      }
    }
  }
}
