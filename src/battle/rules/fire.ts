import { EPSILON } from '../../core/internal.ts';
import { fullHealthOf } from '../setup.ts';
import type { Enemy, State, TowerState } from '../state.ts';
import { checkRanges, isInRange } from './range.ts';
import { countKill } from './score.ts';

/** Marks the killed, since an enemy may spawn with no health and live until it is hit. */
const DEAD = -1;

/** Each ready tower, in file order, hits the enemy in range with the least way left. */
export function fire(state: State): void {
  if (state.awake.length === 0) return;
  const aiming: number[] = [];
  const targets: Enemy[] = [];
  for (const enemy of state.awake) if (checkRanges(state, enemy, aiming)) targets.push(enemy);
  if (aiming.length > 1) aiming.sort((a, b) => a - b);
  for (const tower of aiming) fireTower(state, tower, targets);
  if (targets.some(isDead)) state.enemies = state.enemies.filter((enemy) => !isDead(enemy));
}

function fireTower(state: State, number: number, targets: Enemy[]): void {
  const tower = state.towers[number]!;
  const mayHit = (enemy: Enemy): boolean => !isDead(enemy) && isInRange(tower, enemy);
  let first: Enemy | undefined;
  for (const enemy of targets) if (mayHit(enemy) && (!first || byWayLeft(enemy, first) < 0)) first = enemy;
  state.work += targets.length;
  if (first) shoot(state, number, first);
  // A tower that fires faster than the tick rate may have shots left after a kill.
  if (!first || tower.readyTick > state.tick) return;
  for (const enemy of targets.filter(mayHit).sort(byWayLeft))
    if (tower.readyTick <= state.tick) shoot(state, number, enemy);
}

function isDead({ health }: Enemy): boolean {
  return health === DEAD;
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
  enemy.health = left > 0 ? left : DEAD;
  if (isDead(enemy)) countKill(state, enemy, number);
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
