import { amount } from '../../core/internal.ts';
import { HIT_WORK, spend } from '../overload.ts';
import type { Enemy, Source, State } from '../state.ts';
import { enemiesAround } from './area.ts';
import { hit } from './hit.ts';
import { byNearness } from './pick.ts';

/** Jumps from the target to the nearest enemy that the shot has not hit, and on from there. */
export function chain(state: State, source: Source, target: Enemy, splashed: readonly Enemy[]): void {
  const { setup, time } = state;
  const type = setup.towerTypes[source.typeIndex]!;
  const { jumps, range, factor } = type.chain!;
  const { tower } = source;
  const towerType = type.id;
  const struck = new Set(splashed).add(target);
  let { damage } = type;
  for (let jump = 1, from = target; jump <= jumps; jump++) {
    let next: Enemy | undefined;
    for (const enemy of enemiesAround(state, from, amount(range, 0), type.layers)) {
      if (!struck.has(enemy) && (!next || byNearness(enemy, next, from) < 0)) next = enemy;
    }
    if (!next) return;
    spend(state, HIT_WORK);
    const { id: enemy, group, index, x, y } = next;
    const enemyType = setup.enemyTypes[next.type]!.id;
    const { x: fromX, y: fromY } = from;
    state.events.push({ type: 'chain', time, enemy, enemyType, group, index, x, y, tower, towerType, fromX, fromY });
    damage = Math.min(damage * amount(factor, 1), Number.MAX_SAFE_INTEGER);
    hit(state, next, source, damage);
    struck.add((from = next));
  }
}
