import { Nearby } from '../nearby.ts';
import { spend } from '../overload.ts';
import type { Point } from '../places.ts';
import { isWounded, type Enemy, type State } from '../state.ts';

// Who is near a point, in no particular order, for the rules that act on an area.

export function enemiesAround(state: State, point: Point, range: number, layers: number): Enemy[] {
  state.nearby ??= new Nearby(state.setup.model, state.enemies.values(), state.time);
  return lookAround(state, state.nearby, point, range).filter(({ layer }) => layer & layers);
}

export function woundedAround(state: State, point: Point, range: number): Enemy[] {
  state.wounded ??= new Nearby(state.setup.model, [...state.enemies.values()].filter(isWounded), state.time);
  return lookAround(state, state.wounded, point, range);
}

function lookAround(state: State, nearby: Nearby<Enemy>, point: Point, range: number): Enemy[] {
  const found = nearby.within(point, range, state.time);
  spend(state, nearby.looks);
  nearby.looks = 0;
  return found;
}
