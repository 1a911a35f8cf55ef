import { Nearby } from '../nearby.ts';
import { spend } from '../overload.ts';
import type { Point } from '../places.ts';
import { locate, type Enemy, type State } from '../state.ts';

// Who is near a point, for the rules that act on an area.

/** Makes these the enemies that `lookAround` finds. */
export function gather(state: State, enemies: Iterable<Enemy>): void {
  const nearby = (state.nearby ??= new Nearby());
  nearby.clear();
  for (const enemy of enemies) {
    locate(state, enemy);
    nearby.add(enemy);
    state.work++;
  }
}

export function lookAround(state: State, point: Point, range: number): Enemy[] {
  const nearby = state.nearby!;
  const found = nearby.within(point, range);
  spend(state, nearby.looks);
  nearby.looks = 0;
  return found;
}

/** The living on these layers within range of a point. Nobody moves or appears while shots land. */
export function enemiesAround(state: State, point: Point, range: number, layers: number): Enemy[] {
  const { enemies } = state;
  if (state.nearbyTick !== state.tick) gather(state, enemies.values());
  state.nearbyTick = state.tick;
  return lookAround(state, point, range).filter(({ id, layer }) => layer & layers && enemies.has(id));
}
