import type { Point } from '../../core/internal.ts';
import { EnemyGrid } from '../EnemyGrid.ts';
import { spend } from '../overload.ts';
import { isWounded, type Enemy, type State } from '../state.ts';

// Who is near a point, in no particular order, for the rules that act on an area.

export function enemiesAround(state: State, point: Point, range: number, layers: number): Enemy[] {
  state.enemyGrid ??= new EnemyGrid(state.setup.model, state.enemies.values(), state.time);
  return lookAround(state, state.enemyGrid, point, range).filter(({ layer }) => layer & layers);
}

export function woundedAround(state: State, point: Point, range: number): Enemy[] {
  state.woundedGrid ??= new EnemyGrid(state.setup.model, [...state.enemies.values()].filter(isWounded), state.time);
  return lookAround(state, state.woundedGrid, point, range);
}

function lookAround(state: State, enemyGrid: EnemyGrid<Enemy>, point: Point, range: number): Enemy[] {
  const found = enemyGrid.within(point, range, state.time);
  spend(state, enemyGrid.looks);
  enemyGrid.looks = 0;
  return found;
}
