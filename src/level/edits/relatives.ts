import { itemsOf, referencesTo } from '../items.ts';
import { idsOf } from '../kinds/lists.ts';
import { enemyLook } from '../looks.ts';
import type { Enemy, Level, TowerType } from '../schema.ts';
import { goldToReach, strongerCopy, tidy } from '../upgrades.ts';
import { freeName, nameOf } from '../wording.ts';

// New upgrades and children, each made from the type that leads to it.

/** `wanted`, or the first free id that counts on from it: `archer2` after `archer`, and `archer3` after that. */
function freeId(level: Level, kind: 'enemy' | 'towerType', wanted: string): string {
  const taken = new Set([...idsOf(itemsOf(level, kind)), ...referencesTo(level, kind)]);
  const digits = /\d{1,9}$/.exec(wanted)?.[0] ?? '';
  let id = wanted;
  for (let n = Number(digits || 1) + 1; taken.has(id); n++) id = wanted.slice(0, wanted.length - digits.length) + n;
  return id;
}

export function addStrongerCopy(level: Level, type: TowerType): { level: Level; id: string } {
  const id = freeId(level, 'towerType', type.id);
  const copy = strongerCopy(type, id, goldToReach(level).get(type.id)!);
  const pair = [
    { ...type, upgrades: [...(type.upgrades ?? []), { to: id }] },
    { ...copy, name: freeName(copy.name, level.towerTypes) },
  ];
  return { id, level: { ...level, towerTypes: level.towerTypes.flatMap((other) => (other === type ? pair : other)) } };
}

/** It goes last, since an enemy with no look of its own has one by its place in the list. */
export function addSmallerCopy(level: Level, enemy: Enemy): { level: Level; id: string } {
  const id = freeId(level, 'enemy', `${enemy.id}Small`);
  const { color, shape, size } = enemyLook(enemy, level.enemies.indexOf(enemy));
  const { children = [], ...rest } = enemy;
  const copy = {
    ...rest,
    id,
    name: freeName(`Small ${nameOf(enemy)}`, level.enemies),
    health: tidy(enemy.health / 3),
    bounty: Math.round(enemy.bounty / 3),
    livesCost: Math.min(1, enemy.livesCost),
    color,
    shape,
    size: tidy(size * 0.7),
  };
  const parent = { ...enemy, children: [...children, { enemy: id, count: 2 }] };
  return {
    id,
    level: { ...level, enemies: [...level.enemies.map((other) => (other === enemy ? parent : other)), copy] },
  };
}
