import type { BattleEvent } from './events.ts';
import { locate, type Enemy, type State } from './state.ts';

// What a game draws, as copies that later steps leave alone.

export interface BattleEnemy {
  /** Its number among all that have spawned, from 0. */
  readonly id: number;
  /** The id of its enemy type. */
  readonly type: string;
  /** Its wave's index, its group's place among the level's groups, and its number in that group, or its parent's. */
  readonly wave: number;
  readonly group: number;
  readonly index: number;
  /** Cells, and radians: 0 is right, π/2 is down. */
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly health: number;
  readonly fullHealth: number;
  /** Cells along its own route. Infinity on a loop with no way out. */
  readonly distanceToExit: number;
  readonly slowed: boolean;
  readonly burning: boolean;
}

/** A standing tower with its type's figures. Those of a type that does not exist are 0. */
export interface Tower {
  /** Its place among all that ever stood, oldest first. Events name it by this. */
  readonly number: number;
  readonly id: string;
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly range: number;
  readonly damage: number;
  readonly rate: number;
  /** How often it has been upgraded, and all that was paid for it. */
  readonly rank: number;
  readonly paid: number;
  readonly kills: number;
  /** The health that it has taken, burns included. */
  readonly dealt: number;
}

/** A shot's event, with `x` and `y` where the shot is now. */
export type BattleShot = BattleEvent<'shot'> & {
  /** Where it was fired from, and where its target is. */
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
};

export function describeEnemy(state: State, enemy: Enemy): BattleEnemy {
  locate(state, enemy);
  const { id, group, index, x, y, heading, health, fullHealth, distanceToExit } = enemy;
  const { enemyTypes, model } = state.setup;
  const [type, { wave }] = [enemyTypes[enemy.type]!.id, model.groups[group]!];
  const [slowed, burning] = [state.slows.has(enemy), state.burns.has(enemy)];
  return { id, type, wave, group, index, x, y, heading, health, fullHealth, distanceToExit, slowed, burning };
}

export function standingTowers({ setup, towers }: State): Tower[] {
  return towers
    .filter(({ sold }) => sold === Infinity)
    .map(({ number, id, type, typeIndex, x, y, rank, paid, kills, damage: dealt }) => {
      const { range, damage, rate } = setup.towerTypes[typeIndex]!;
      return { number, id, type, x, y, range, damage, rate, rank, paid, kills, dealt };
    });
}

/** Each flies straight at its target, wherever that now is. Oldest first, and no more than `most`. */
export function shotsInFlight(state: State, most = Infinity): BattleShot[] {
  const { enemyTypes, towerTypes, model } = state.setup;
  const shots: BattleShot[] = [];
  for (const { tower, typeIndex, target, firedTick, landingTick } of state.shots.values()) {
    if (shots.length >= most) break;
    const living = state.enemies.get(target.id);
    if (living) locate(state, living);
    const { id: enemy, group, index, x: toX, y: toY } = target;
    const { x: fromX, y: fromY } = state.towers[tower]!;
    const [time, lands] = [firedTick / model.pace.tickRate, landingTick / model.pace.tickRate];
    const part = (state.time - time) / (lands - time);
    const [x, y] = [fromX + (toX - fromX) * part, fromY + (toY - fromY) * part];
    const about = {
      enemy,
      enemyType: enemyTypes[target.type]!.id,
      group,
      index,
      tower,
      towerType: towerTypes[typeIndex]!.id,
    };
    shots.push({ type: 'shot', time, ...about, x, y, count: 1, lands, fromX, fromY, toX, toY });
  }
  return shots;
}

/** Those of the last tick that landed as they were fired. */
export function instantShots({ events, towers }: State): BattleShot[] {
  return events.flatMap((shot) => {
    if (shot.type !== 'shot' || shot.lands > shot.time) return [];
    const { x: fromX, y: fromY } = towers[shot.tower]!;
    return { ...shot, fromX, fromY, toX: shot.x, toY: shot.y };
  });
}
