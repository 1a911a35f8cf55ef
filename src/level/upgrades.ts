import { derived } from './derived.ts';
import { UPGRADES } from './kinds/families.ts';
import type { Level, TowerType } from './schema.ts';
import { nameOf } from './wording.ts';

export interface UpgradeNode {
  type: TowerType;
  /** What it is listed under: the first type that leads to it. */
  from: TowerType | undefined;
  /** The type at the top of its line. */
  root: TowerType;
  /** How many upgrades lie above it. */
  depth: number;
}

const ofTowerTypes = (level: Level): unknown[] => [level.towerTypes];

const upgradeIds = UPGRADES.leadsTo;

/** Every tower type once, each followed by its upgrades. A circle of upgrades starts at its first buildable type. */
export const upgradeTree = derived(ofTowerTypes, ({ towerTypes }): readonly UpgradeNode[] => {
  const byId = new Map(towerTypes.map((type) => [type.id, type]));
  const ledTo = new Set(towerTypes.flatMap(upgradeIds));
  const roots = [
    ...towerTypes.filter(({ id }) => !ledTo.has(id)),
    ...towerTypes.filter(({ buildable }) => buildable !== false),
    ...towerTypes,
  ];
  const nodes = new Map<TowerType, UpgradeNode>();
  const pending = roots.toReversed().map((type): UpgradeNode => ({ type, from: undefined, root: type, depth: 0 }));
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (nodes.has(node.type)) continue;
    nodes.set(node.type, node);
    for (const id of upgradeIds(node.type).toReversed()) {
      const type = byId.get(id);
      if (type) pending.push({ type, from: node.type, root: node.root, depth: node.depth + 1 });
    }
  }
  return [...nodes.values()];
});

/**
 * By tower type id, all the gold that is paid to have one, by the cheapest way there. A type that no buildable one leads
 * to can still stand from the start, for its own cost.
 */
export const goldToReach = derived(ofTowerTypes, (level): ReadonlyMap<string, number> => {
  const byId = new Map(level.towerTypes.map((type) => [type.id, type]));
  const paid = new Map<string, number>();
  const spreadFrom = (starts: TowerType[]): void => {
    for (const { id, cost } of starts) paid.set(id, Math.max(0, cost));
    const pending = new Set(starts);
    for (const type of pending) {
      pending.delete(type);
      for (const next of upgradeIds(type).flatMap((id) => byId.get(id) ?? [])) {
        const gold = paid.get(type.id)! + Math.max(0, next.cost);
        if (gold >= (paid.get(next.id) ?? Infinity)) continue;
        paid.set(next.id, gold);
        pending.add(next);
      }
    }
  };
  spreadFrom(level.towerTypes.filter(({ buildable }) => buildable !== false));
  const reached = new Map(paid);
  for (const { type } of upgradeTree(level)) if (!paid.has(type.id)) spreadFrom([type]);
  return new Map([...paid, ...reached]);
});

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

/** `Archer II` after `Archer`, and `Archer III` after that. */
function nextRankName(name: string): string {
  const last = name.slice(name.lastIndexOf(' ') + 1);
  const next = last !== name && NUMERALS.includes(last) && NUMERALS[NUMERALS.indexOf(last) + 1];
  return next ? name.slice(0, -last.length) + next : `${name} II`;
}

/** Two digits, or a whole number. */
export const tidy = (value: number): number => (value >= 10 ? Math.round(value) : Number(value.toPrecision(2)));

/**
 * The next rank of a tower type, with no look of its own. It costs as much again as the `paid` so far and is not quite
 * twice as strong, so it wins where places are few and a second tower wins where they are many.
 */
export function strongerCopy(type: TowerType, id: string, paid: number): TowerType {
  const { color: _color, shape: _shape, upgrades: _upgrades, slow, burn, ...rest } = type;
  return {
    ...rest,
    id,
    name: nextRankName(nameOf(type)),
    range: type.range + 0.25,
    damage: tidy(type.damage * 1.5),
    rate: tidy(type.rate * 1.25),
    cost: paid,
    buildable: false,
    ...(slow && { slow: { ...slow, factor: tidy(slow.factor * 0.8) } }),
    ...(burn && { burn: { ...burn, rate: tidy(burn.rate * 1.85) } }),
  };
}
