import { createFollower, createSpawner } from 'marchline/core';
import type { Follower, LevelData, Spawn, Spawner } from 'marchline/core';

const SLOWED = 0.5;
const DEFAULT_TOWER = { range: 2, damage: 25, rate: 2 };

/** The core's fields, and the others that this game reads. */
export interface Level extends LevelData {
  grid: { width: number; height: number };
  lives?: number;
  tiles?: { types?: { symbol: string; color?: string }[]; rows?: string[] };
  towerTypes?: { id?: string; range: number; damage: number; rate: number }[];
  towers?: { type?: string; x: number; y: number }[];
}

export type Enemy = { spawn: Spawn; follower: Follower; health: number };
export type Tower = typeof DEFAULT_TOWER & { x: number; y: number; target?: Enemy };

/** The rules, in cells and seconds. A tower slows every enemy in range, and burns the one nearest its exit. */
export class Battle {
  readonly spawner: Spawner;
  readonly towers: Tower[];
  readonly enemies = new Set<Enemy>();
  lives: number;
  kills = 0;

  constructor(readonly level: Level) {
    this.spawner = createSpawner(level);
    this.lives = level.lives ?? 20;
    this.towers = (level.towers?.length ? level.towers : [besideTheRoad(level)]).map((place) => {
      const type = level.towerTypes?.find(({ id }) => 'type' in place && id === place.type);
      return { ...DEFAULT_TOWER, ...type, x: place.x, y: place.y };
    });
  }

  get outcome(): 'Defeat' | 'Victory' | undefined {
    if (this.lives <= 0) return 'Defeat';
    return this.spawner.done && this.enemies.size === 0 ? 'Victory' : undefined;
  }

  update(dt: number): void {
    for (const { follower, spawn } of this.enemies) follower.speed = spawn.speed;
    for (const tower of this.towers) this.fire(tower, dt);
    for (const enemy of this.enemies) {
      enemy.follower.advance(dt);
      if (enemy.health > 0 && enemy.follower.alive) continue;
      if (enemy.health <= 0) this.kills++;
      else this.lives = Math.max(0, this.lives - enemy.spawn.enemy.livesCost);
      this.enemies.delete(enemy);
      this.spawner.remove(enemy.follower);
    }
    for (const spawn of this.spawner.advance(dt))
      this.enemies.add({ spawn, follower: spawn.follow(), health: spawn.health });
  }

  private fire(tower: Tower, dt: number): void {
    tower.target = undefined;
    for (const enemy of this.enemies) {
      const { follower } = enemy;
      if (Math.hypot(follower.x - tower.x, follower.y - tower.y) > tower.range) continue;
      follower.speed = enemy.spawn.speed * SLOWED;
      if (!tower.target || follower.distanceToExit < tower.target.follower.distanceToExit) tower.target = enemy;
    }
    if (tower.target) tower.target.health -= tower.damage * tower.rate * dt;
  }
}

/** A cell to the side of the first road, half way along it, towards the middle of the map. */
function besideTheRoad(level: Level): { x: number; y: number } {
  const scout = createFollower(level, { speed: 1, path: level.paths?.find((path) => path.waypoints?.length)?.id });
  scout.advance(Number.isFinite(scout.distanceToExit) ? scout.distanceToExit / 2 : scout.distanceToNext / 2);
  const [dx, dy] = [Math.sin(scout.heading), -Math.cos(scout.heading)];
  const side = dx * (level.grid.width / 2 - scout.x) + dy * (level.grid.height / 2 - scout.y) < 0 ? -1 : 1;
  return { x: scout.x + side * dx, y: scout.y + side * dy };
}
