import type { BattleTowerType } from '../../battle/internal.ts';
import { derived } from '../derived.ts';
import { buildableTypes } from '../edits/steps.ts';
import { UPGRADES, withDescendants } from '../kinds/families.ts';
import { namedBySteps } from '../kinds/references.ts';
import type { Enemy } from '../schema.ts';

/** The ids of the tower types that need no upgrade: they stand from the start or can be built. */
export const baseTypes = derived(
  ({ towerTypes, towers }) => [towerTypes, towers],
  (level): ReadonlySet<string> =>
    new Set([...level.towers.map(({ type }) => type), ...buildableTypes(level).map(({ id }) => id)]),
);

/** Those, and all their upgrades: whatever can ever stand. */
export const standingTypes = derived(
  (level) => [baseTypes(level)],
  (level): ReadonlySet<string> => withDescendants(UPGRADES, level.towerTypes, baseTypes(level)),
);

/** The base types, and the upgrades that some plan buys. */
export const boughtTypes = derived(
  (level) => [baseTypes(level), level.plans],
  (level): ReadonlySet<string> =>
    new Set([...baseTypes(level), ...namedBySteps(level, 'type').filter((id) => standingTypes(level).has(id))]),
);

/** A hit before armour, or a burn. */
export interface Attack {
  type: BattleTowerType;
  damage: number;
}

/** A chain may grow with each jump. */
export function hardestHitOf({ damage, chain }: BattleTowerType): number {
  return damage && damage * Math.min(Math.max(1, chain?.factor ?? 1) ** (chain?.jumps ?? 0), Number.MAX_SAFE_INTEGER);
}

export function burnOf({ burn }: BattleTowerType): number {
  return burn?.strength ?? 0;
}

/**
 * Makes a search for the type that does most to an enemy, after its resistances, if any does anything. A search takes
 * time in step with those resistances, however many types there are.
 */
export function strongestAmong(
  types: readonly BattleTowerType[],
  damageOf: (type: BattleTowerType) => number,
): (enemy: Enemy) => Attack | undefined {
  const ranked = types.map((type) => ({ type, damage: damageOf(type) })).sort((a, b) => b.damage - a.damage);
  const byDamageType = new Map(ranked.toReversed().map((attack) => [attack.type.damageType, attack]));
  const leaders = ranked.filter((attack) => byDamageType.get(attack.type.damageType) === attack);
  return ({ resistances = [] }) => {
    const factors = new Map(resistances.toReversed().map(({ type, factor }) => [type, factor]));
    let best = leaders.find(({ type }) => !factors.has(type.damageType));
    for (const [damageType, factor] of factors) {
      const attack = byDamageType.get(damageType);
      if (attack && attack.damage * factor > (best?.damage ?? 0)) best = { ...attack, damage: attack.damage * factor };
    }
    return best?.damage ? best : undefined;
  };
}
