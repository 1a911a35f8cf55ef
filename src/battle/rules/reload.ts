import { EPSILON } from '../../core/internal.ts';
import type { TowerType } from '../unitTypes.ts';
import type { TowerState } from '../towers.ts';

/** Fires up to `wanted` of the shots that a ready tower has due on a tick, and returns how many. */
export function takeShots(tower: TowerState, { ticksPerShot }: TowerType, tick: number, wanted: number): number {
  if (tick > tower.readyTick) {
    tower.burstTick = tick;
    tower.burstOffset = tower.burstShots = 0;
  }
  const ticks = tick - tower.burstTick - tower.burstOffset;
  const due = ticks > 0 ? Math.floor((ticks + EPSILON) / ticksPerShot) + 1 - tower.burstShots : 1;
  const shots = Math.max(1, Math.min(wanted, due));
  tower.burstShots += shots;
  const next = tower.burstTick + Math.ceil(tower.burstOffset + tower.burstShots * ticksPerShot - EPSILON);
  tower.readyTick = shots < due ? tick : Math.max(tick + 1, next);
  return shots;
}

/** For a tower that is about to change from this type: its next shot stays due when it was. */
export function keepReload(tower: TowerState, { ticksPerShot }: TowerType): void {
  tower.burstOffset += tower.burstShots * ticksPerShot;
  tower.burstShots = 0;
}
