import { EPSILON } from '../../core/internal.ts';
import { hitDamage, hitsToKill } from '../damage.ts';
import { HIT_WORK, spend } from '../overload.ts';
import type { TowerType } from '../unitTypes.ts';
import type { Enemy, State } from '../state.ts';
import type { TowerState } from '../towers.ts';
import { shoot } from './shots.ts';
import { pick, targetsInOrder } from './pick.ts';
import { takeShots } from './reload.ts';

/** Each ready tower, oldest first, picks its targets and fires. */
export function fire(state: State): void {
  const { towers, towerWatch, tick } = state;
  const { quietUntil } = towerWatch;
  const now = state.time + 2 * EPSILON;
  for (let number = 0; number < towers.length; number++) {
    if (quietUntil[number]! <= now && towers[number]!.readyTick <= tick) fireTower(state, towers[number]!);
  }
  state.work += (towers.length >> 4) + towerWatch.looks;
  towerWatch.looks = 0;
}

function fireTower(state: State, tower: TowerState): void {
  const { setup, towerWatch } = state;
  const type = setup.towerTypes[tower.typeIndex]!;
  const near = towerWatch.near(tower.number, state.time);
  if (near.length === 0) return;
  const hasFired = staysOnTarget(type) ? fireInTurn(state, tower, type, near) : fireVolleys(state, tower, type, near);
  if (hasFired) towerWatch.quietUntil[tower.number] = tower.readyTick / setup.model.pace.tickRate;
}

/** Whether a shot changes nothing about the next one's target, unless it kills. */
function staysOnTarget({ maxTargets, shotSpeed, splash, chain, targeting }: TowerType): boolean {
  return maxTargets === 1 && shotSpeed === 0 && splash === 0 && !chain && targeting !== 'strongest';
}

/** Gives each target at once all the shots that it takes, so that no rate is too high. */
function fireInTurn(state: State, tower: TowerState, type: TowerType, near: readonly Enemy[]): boolean {
  const [first] = pick(tower, type, near);
  if (!first) return false;
  shootDown(state, tower, type, first);
  if (tower.readyTick > state.tick) return true;
  for (const enemy of targetsInOrder(tower, type, near)) {
    if (tower.readyTick <= state.tick && enemy !== first) shootDown(state, tower, type, enemy);
  }
  return true;
}

function shootDown(state: State, tower: TowerState, type: TowerType, enemy: Enemy): void {
  const damage = hitDamage(type.damage, type, state.setup.enemyTypes[enemy.type]!);
  shoot(state, tower, enemy, takeShots(tower, type, state.tick, hitsToKill(enemy.health, enemy.fullHealth, damage)));
}

function fireVolleys(state: State, tower: TowerState, type: TowerType, near: readonly Enemy[]): boolean {
  for (let hasFired = false; ; hasFired = true) {
    const targets = pick(tower, type, near);
    if (targets.length === 0) return hasFired;
    spend(state, near.length + targets.length * HIT_WORK);
    takeShots(tower, type, state.tick, 1);
    for (const target of targets) shoot(state, tower, target, 1);
    if (tower.readyTick > state.tick) return true;
    near = near.filter(({ id }) => state.enemies.has(id));
  }
}
