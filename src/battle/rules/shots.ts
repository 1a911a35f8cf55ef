import { EPSILON } from '../../core/internal.ts';
import { distanceBetween } from '../distance.ts';
import { locate, type Enemy, type Source, type State, type Target } from '../state.ts';
import type { TowerState } from '../towers.ts';
import { chain } from './chain.ts';
import { hit } from './hit.ts';
import { splash } from './splash.ts';

const NOBODY: readonly Enemy[] = [];

/** Sends a shot on its way. One with no speed lands at once, and only such a one may stand for `count` of them. */
export function shoot(state: State, from: TowerState, target: Enemy, count: number): void {
  const { setup, tick, time } = state;
  const { number: tower, typeIndex } = from;
  const { id: towerType, shotSpeed } = setup.towerTypes[typeIndex]!;
  const { tickRate } = setup.model.pace;
  const ticks = shotSpeed > 0 ? Math.ceil((distanceBetween(from, target) / shotSpeed) * tickRate - EPSILON) : 0;
  const { id: enemy, group, index, x, y } = target;
  const [enemyType, lands] = [setup.enemyTypes[target.type]!.id, (tick + ticks) / tickRate];
  state.events.push({ type: 'shot', time, enemy, enemyType, group, index, x, y, tower, towerType, count, lands });
  const shot = { tower, typeIndex, target, firedTick: tick, landingTick: tick + ticks };
  if (ticks <= 0) return strike(state, shot, target, count);
  state.shots.set(state.flown, shot);
  state.landings.add(shot.landingTick, state.flown++);
}

/** Shots in flight that are due land, in the order fired, on their targets wherever those now are. */
export function land(state: State): void {
  const { shots, landings, tick } = state;
  while (landings.nextTime <= tick) {
    const id = landings.take();
    const shot = shots.get(id)!;
    const enemy = state.enemies.get(shot.target.id);
    shots.delete(id);
    if (enemy) locate(state, enemy);
    strike(state, shot, shot.target, 1);
  }
}

/** If the target is gone, the shot only splashes. */
function strike(state: State, source: Source, target: Target, count: number): void {
  const type = state.setup.towerTypes[source.typeIndex]!;
  const enemy = state.enemies.get(target.id);
  if (enemy) hit(state, enemy, source, type.damage, count);
  const splashed = type.splash > 0 ? splash(state, source, target) : NOBODY;
  if (enemy && type.chain) chain(state, source, enemy, splashed);
}
