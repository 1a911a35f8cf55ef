import { itemsOf, referencesTo } from '../items.ts';
import { idsOf } from '../kinds/lists.ts';
import { ENEMY_COLORS, TOWER_COLORS, enemyLook, towerLook } from '../looks.ts';
import type { Preset } from '../presets.ts';
import type { Enemy, Level, TowerType } from '../schema.ts';

/** No letter for the first copy of a preset, then B to Z, AA and so on. A number would read as an upgrade. */
function copyLetter(copy: number): string {
  const letters = (n: number): string =>
    n < 0 ? '' : letters(Math.floor(n / 26) - 1) + String.fromCharCode(65 + (n % 26));
  return copy === 0 ? '' : letters(copy);
}

/** Gives a preset's items ids and names that the level does not use: `archerB2`, `Archer B II`. */
function renamed<Item extends Enemy | TowerType>(
  level: Level,
  kind: 'enemy' | 'towerType',
  items: Item[],
): { items: Item[]; idOf: (id: string) => string } {
  const own = itemsOf(level, kind);
  const ids = new Set([...idsOf(own), ...referencesTo(level, kind)]);
  const names = new Set(own.map(({ name }) => name));
  for (let copy = 0; ; copy++) {
    const letter = copyLetter(copy);
    const idOf = (id: string): string => id.replace(/\d?$/, `${letter}$&`);
    const named = (name: string): string => (letter ? name.replace(/^\S+/, `$& ${letter}`) : name);
    const copies = items.map((item) => ({ ...item, id: idOf(item.id), name: named(item.name) }));
    if (copies.every(({ id, name }) => !ids.has(id) && !names.has(name))) return { items: copies, idOf };
  }
}

/** Each call gives the wanted colour or, if that is in use, one that is not, while there is one. */
function colorChooser(choices: readonly string[], inUse: string[]): (wanted: string) => string {
  const used = new Set(inUse);
  return (wanted) => {
    const color = [wanted, ...choices].find((choice) => !used.has(choice)) ?? wanted;
    used.add(color);
    return color;
  };
}

/** `id` is that of the enemy asked for. */
export function addEnemyPreset(level: Level, preset: Preset<Enemy>): { level: Level; id: string } {
  const { items, idOf } = renamed(level, 'enemy', preset.items);
  const freeColor = colorChooser(
    ENEMY_COLORS,
    level.enemies.map((enemy, i) => enemyLook(enemy, i).color),
  );
  const added = items.map((enemy) => ({
    ...enemy,
    color: freeColor(enemy.color!),
    ...(enemy.children && { children: enemy.children.map((child) => ({ ...child, enemy: idOf(child.enemy) })) }),
  }));
  return { level: { ...level, enemies: [...level.enemies, ...added] }, id: added[0]!.id };
}

/** `id` is that of the type that can be built. */
export function addTowerPreset(level: Level, preset: Preset<TowerType>): { level: Level; id: string } {
  const { items, idOf } = renamed(level, 'towerType', preset.items);
  const freeColor = colorChooser(
    TOWER_COLORS,
    level.towerTypes.map(({ id }) => towerLook(level, id).color),
  );
  const added = items.map((type) => ({
    ...type,
    ...(type.color && { color: freeColor(type.color) }),
    ...(type.upgrades && { upgrades: type.upgrades.map(({ to }) => ({ to: idOf(to) })) }),
  }));
  return { level: { ...level, towerTypes: [...level.towerTypes, ...added] }, id: added[0]!.id };
}
