import { HIT_WORK, spend } from '../overload.ts';
import type { Enemy, Source, State, Target } from '../state.ts';
import { enemiesAround } from './area.ts';
import { hit } from './hit.ts';

/** Gives the same hit to all the others around the target, oldest first, and returns them. */
export function splash(state: State, source: Source, target: Target): Enemy[] {
  const { id: towerType, splash: radius, layers, damage } = state.setup.towerTypes[source.typeIndex]!;
  const { x, y } = target;
  state.events.push({ type: 'splash', time: state.time, x, y, tower: source.tower, towerType, radius });
  const others = enemiesAround(state, target, radius, layers).filter(({ id }) => id !== target.id);
  spend(state, others.length * HIT_WORK);
  for (const enemy of others.sort((a, b) => a.id - b.id)) hit(state, enemy, source, damage);
  return others;
}
