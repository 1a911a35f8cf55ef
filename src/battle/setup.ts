import { amount, compileModel, idsOf, indexById, MOST_ENEMIES } from '../core/internal.ts';
import type { Model, ModelGroup } from '../core/internal.ts';
import { DEFAULTS } from './defaults.ts';
import type { BattleLevel, StepData } from './level-data.ts';
import { Places } from './places.ts';
import { Reach } from './reach.ts';
import { enemyTypesOf, towerTypesOf, type EnemyType, type TowerType } from './unitTypes.ts';
import { newTower, type TowerState } from './towers.ts';

/** All about a battle that never changes. Copies of one battle share it. */
export interface Setup {
  readonly model: Model;
  readonly lives: number;
  /** After paying for the starting towers. */
  readonly gold: number;
  readonly refund: number;
  readonly enemyTypes: readonly EnemyType[];
  /** For each group. A search tries other values on the same battle. */
  readonly healthFactors: readonly number[];
  readonly towerTypes: readonly TowerType[];
  readonly towerTypeById: ReadonlyMap<string, number>;
  readonly waveById: ReadonlyMap<string, number>;
  /** Those that stand from the start, their ids, and what they reach. */
  readonly towers: readonly TowerState[];
  readonly towerIds: ReadonlySet<string>;
  readonly reach: Reach;
  readonly places: Places;
  /** Of the level's first plan. */
  readonly steps: readonly StepData[];
  /** Whether any tower can fire, or the plan has a step. */
  readonly fights: boolean;
  /** The most enemies that one spawn can lead to. */
  readonly largestFamily: number;
}

export function setUp(level: BattleLevel, model = compileModel(level)): Setup {
  const { lives = 20, gold = 0, towers: placed = [], plans = [] } = level;
  const enemyTypes = enemyTypesOf(model);
  const towerTypes = towerTypesOf(level.towerTypes ?? [], model.pace.tickRate);
  const towerTypeById = indexById(towerTypes.slice(0, -1).map(({ id }) => id));
  const ids = idsOf(placed, 't');
  const towers = placed.map(({ type, x, y }, number) =>
    newTower({ number, id: ids[number]!, type, x, y }, towerTypes.at(towerTypeById.get(type) ?? -1)!),
  );
  const sent = model.groups.filter(({ count }) => count > 0);
  const spread = sent.reduce((widest, group) => Math.max(widest, group.spread), 0);
  const steps = plans[0]?.steps ?? [];
  return {
    model,
    lives,
    gold: towers.reduce((left, { paid }) => left - paid, gold),
    refund: amount(level.refund, DEFAULTS.refund),
    enemyTypes,
    healthFactors: model.groups.map(({ data }) => amount(data.healthFactor, 1)),
    towerTypes,
    towerTypeById,
    waveById: indexById(model.waves.map(({ id }) => id)),
    towers,
    towerIds: new Set(ids),
    reach: new Reach(towerTypes, spread, towers),
    places: new Places(level, () =>
      sent.filter(({ enemy }) => enemyTypes[enemy]!.family.walks).map((group) => group.routeOf(0).start),
    ),
    steps,
    fights: steps.length > 0 || towers.some(({ typeIndex }) => towerTypes[typeIndex]!.rate > 0),
    largestFamily: sent.reduce((most, { enemy }) => Math.max(most, enemyTypes[enemy]!.family.size), 1),
  };
}

/** The level with this plan as its only one, or with none for `null`. Throws if there is no such plan. */
export function withPlan<Level extends BattleLevel>(level: Level, id: string | null): Level {
  const { plans = [] } = level;
  const plan = id === null ? undefined : plans[idsOf(plans, 'plan').indexOf(id)];
  if (id !== null && !plan) throw new RangeError(`The level has no plan "${id}".`);
  return { ...level, plans: plan ? [plan] : [] };
}

/** How many enemies there would be if all were killed. An endless group counts as one of its own. */
export function enemiesWithChildren({ model, enemyTypes }: Setup): number {
  return model.groups.reduce(
    (sum, { count, enemy }) => sum + (count && (count < Infinity ? count : 1) * enemyTypes[enemy]!.family.size),
    0,
  );
}

/** Whether children take the level past the limit on enemies. */
export function hasTooManyChildren(setup: Setup): boolean {
  return setup.largestFamily > 1 && enemiesWithChildren(setup) > MOST_ENEMIES;
}

/** For an enemy of a group: one of its own, or a child of that type. */
export function fullHealthOf({ enemyTypes, healthFactors }: Setup, group: ModelGroup, type = group.enemy): number {
  return (enemyTypes[type]?.health ?? 0) * healthFactors[group.number]!;
}
