import { amount, compileModel, idsOf, indexById } from '../core/internal.ts';
import type { LevelData, Model, ModelGroup } from '../core/internal.ts';
import { Reach } from './reach.ts';

export interface TowerTypeData {
  readonly id?: string;
  readonly name?: string;
  readonly range: number;
  readonly damage: number;
  readonly rate: number;
  readonly cost?: number;
}

/** A level file's parsed JSON, as it is. */
export interface BattleLevel extends LevelData {
  readonly lives?: number;
  readonly gold?: number;
  readonly towerTypes?: readonly TowerTypeData[];
  readonly towers?: readonly { readonly id?: string; readonly type: string; readonly x: number; readonly y: number }[];
}

/** A tower with its type's figures. Those of a type that does not exist are 0. */
export interface Tower {
  readonly id: string;
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly range: number;
  readonly damage: number;
  readonly rate: number;
}

/** All about a battle that never changes. Copies of one battle share it. */
export interface Setup {
  readonly model: Model;
  readonly lives: number;
  /** After paying for the towers. */
  readonly gold: number;
  readonly towers: readonly Tower[];
  readonly reach: Reach;
  /** Whether any tower can fire. */
  readonly fights: boolean;
}

export function setUp(level: BattleLevel, model = compileModel(level)): Setup {
  const { lives = 20, towerTypes = [], towers: placed = [] } = level;
  const typeById = indexById(idsOf(towerTypes, 'towerType'));
  const ids = idsOf(placed, 't');
  let { gold = 0 } = level;
  const towers = placed.map(({ type, x, y }, i): Tower => {
    const { range, damage, rate, cost = 0 } = towerTypes[typeById.get(type) ?? -1] ?? {};
    gold -= cost;
    return { id: ids[i]!, type, x, y, range: amount(range, 0), damage: amount(damage, 0), rate: amount(rate, 0) };
  });
  const reach = new Reach(
    towers,
    model.groups.reduce((widest, { spread }) => Math.max(widest, spread), 0),
  );
  return { model, lives, gold, towers, reach, fights: towers.some(({ rate }) => rate > 0) };
}

export function fullHealthOf({ model }: Setup, group: ModelGroup): number {
  return amount(model.enemies[group.enemy]?.health, 0) * amount(group.data.healthFactor, 1);
}
