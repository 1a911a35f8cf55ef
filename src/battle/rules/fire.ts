import { EPSILON } from '../../core/internal.ts';
import { fullHealthOf } from '../setup.ts';
import type { Enemy, State, TowerState } from '../state.ts';
import { countKill } from './score.ts';

/** Each ready tower, in file order, hits the enemy in range with the least way left. */
export function fire(state: State): void {
  const { towers, lookout, tick } = state;
  const { quietUntil } = lookout;
  const now = state.time + 2 * EPSILON;
  for (let number = 0; number < towers.length; number++) {
    if (quietUntil[number]! <= now && towers[number]!.readyTick <= tick) fireTower(state, number);
  }
  state.work += (towers.length >> 4) + lookout.looks;
  lookout.looks = 0;
}

function fireTower(state: State, number: number): void {
  const tower = state.towers[number]!;
  const near = state.lookout.near(number, state.time);
  let first: Enemy | undefined;
  for (const enemy of near) if ((!first || byWayLeft(enemy, first) < 0) && isInRange(tower, enemy)) first = enemy;
  if (!first) return;
  shoot(state, number, first);
  state.lookout.quietUntil[number] = tower.readyTick / state.setup.model.pace.tickRate;
  // A tower that fires faster than the tick rate may have shots left after a kill.
  if (tower.readyTick > state.tick) return;
  for (const enemy of near.sort(byWayLeft)) {
    if (tower.readyTick <= state.tick && enemy !== first && isInRange(tower, enemy)) shoot(state, number, enemy);
  }
}

function isInRange({ x, y, range }: TowerState, enemy: Enemy): boolean {
  enemy.locate(enemy.index);
  return (enemy.x - x) ** 2 + (enemy.y - y) ** 2 <= (range + EPSILON) ** 2;
}

/** A tie goes to the one that spawned first, and then to the one first in the file. */
function byWayLeft(a: Enemy, b: Enemy): number {
  return (
    gap(a.distanceToExit, b.distanceToExit) || gap(a.spawnTime, b.spawnTime) || a.group - b.group || a.index - b.index
  );
}

function gap(a: number, b: number): number {
  return Math.abs(a - b) > EPSILON ? a - b : 0;
}

function shoot(state: State, number: number, enemy: Enemy): void {
  const { setup, tick, time, events } = state;
  const tower = state.towers[number]!;
  const { id, group, index, x, y, health } = enemy;
  // Three shots of 0.1 kill an enemy of 0.3, whatever rounding leaves.
  const needed = health - fullHealthOf(setup, setup.model.groups[group]!) * 1e-12;
  const shotsToKill = health > 0 ? Math.ceil(needed / tower.damage - EPSILON) : 1;
  const count = takeShots(tower, tick, setup.model.pace.tickRate, shotsToKill);
  const left = count >= shotsToKill ? 0 : health - count * tower.damage;
  events.push({ type: 'shot', time, enemy: id, group, index, x, y, tower: number, count });
  events.push({ type: 'hit', time, enemy: id, group, index, x, y, tower: number, damage: health - left });
  enemy.health = left;
  if (left > 0) return;
  state.enemies.delete(id);
  state.lookout.remove(enemy);
  countKill(state, enemy, number);
}

/** Fires up to `wanted` of the shots that a ready tower has due on a tick, and returns how many. */
function takeShots(tower: TowerState, tick: number, tickRate: number, wanted: number): number {
  if (tower.burstShots === 0 || tick > tower.readyTick) {
    tower.burstTick = tick;
    tower.burstShots = 0;
  }
  const ticksPerShot = Math.min(tickRate / tower.rate, Number.MAX_SAFE_INTEGER);
  const ticks = tick - tower.burstTick;
  const due = ticks > 0 ? Math.floor((ticks + EPSILON) / ticksPerShot) + 1 - tower.burstShots : 1;
  const shots = Math.max(1, Math.min(wanted, due));
  tower.burstShots += shots;
  const next = tower.burstTick + Math.ceil(tower.burstShots * ticksPerShot - EPSILON);
  tower.readyTick = shots < due ? tick : Math.max(tick + 1, next);
  return shots;
}
