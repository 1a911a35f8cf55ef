import { EPSILON } from '../../core/internal.ts';
import type { Tower } from '../setup.ts';
import type { Enemy, State } from '../state.ts';

/** In cells and in ticks: far more than rounding can move an edge. */
const SLACK = 1e-6;
/** Keeps a tick a small integer, which is quicker to read. */
const LAST_WAKE_TICK = 2 ** 30 - 1;
/** Moving and placing an enemy costs about as much as this many range checks. */
const PLACING_WORK = 25;

export function isInRange(tower: Tower, enemy: Enemy): boolean {
  return isWithin(tower.range + EPSILON, squaredDistance(tower, enemy));
}

function squaredDistance(tower: Tower, { x, y }: Enemy): number {
  return (x - tower.x) * (x - tower.x) + (y - tower.y) * (y - tower.y);
}

function isWithin(cells: number, squared: number): boolean {
  return squared <= cells * cells;
}

/**
 * Places an enemy, adds the ready towers that have it in range to `aiming`, and says whether there are any. The enemy
 * then sleeps until its next waypoint, or until it could first be in range of a tower that is ready.
 */
export function checkRanges(state: State, enemy: Enemy, aiming: number[]): boolean {
  const { setup, towers, tick } = state;
  const group = setup.model.groups[enemy.group]!;
  const { pace } = group;
  const lane = group.laneOf(enemy.index);
  enemy.locate(lane);
  // In so many ticks it moves no further than `leap + ticks * stride`: it can swing round the path's middle, and under
  // snap rounding can give it one step more.
  const stride = (enemy.step * pace.rate) / pace.tickRate || SLACK;
  const leap = 2 * Math.abs(lane) + (pace.snap ? stride : 0) + SLACK;
  const toNext = (enemy.spawnTime + enemy.ageAtNext - EPSILON) * pace.tickRate - tick;
  let sleep = Math.min(toNext, (setup.towerGrid.margin - leap) / stride, LAST_WAKE_TICK - tick);
  let isTarget = false;
  const near = setup.towerGrid.near(enemy.x, enemy.y);
  for (let i = 0; i < near.length; i++) {
    const tower = towers[near[i]!]!;
    let reload = tower.readyTick - tick;
    if (reload > 0 && reload >= sleep) continue;
    const squared = squaredDistance(tower, enemy);
    if (reload <= 0 && isWithin(tower.range + EPSILON, squared)) {
      if (tower.aimTick < tick) aiming.push(near[i]!);
      tower.aimTick = tick;
      isTarget = true;
      // If the enemy outlives this tick, the tower has fired.
      reload = Math.floor(pace.tickRate / tower.rate);
    }
    if (reload >= sleep || !isWithin(tower.range + leap + sleep * stride, squared)) continue;
    const approach = (Math.sqrt(squared) - tower.range - leap) / stride;
    sleep = approach > reload ? approach : reload;
  }
  enemy.wakeTick = sleep > 1 ? tick + Math.ceil(sleep - SLACK) : 0;
  state.work += PLACING_WORK + near.length;
  return isTarget;
}
