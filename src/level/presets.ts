import { itemsOf, referencesTo } from './items.ts';
import { idsOf } from './kinds/lists.ts';
import { ENEMY_COLORS, TOWER_COLORS, enemyLook, towerLook } from './looks.ts';
import type { Enemy, Level, TowerType } from './schema.ts';
import { strongerCopy } from './upgrades.ts';

// Ready-made enemies and towers, balanced against each other and against the first enemy of a new level.

export interface Preset<Item> {
  /** What it is for, in a line. */
  about: string;
  /** The one that is asked for, and then those that it brings. */
  items: [Item, ...Item[]];
}

function withTwoUpgrades(about: string, first: TowerType): Preset<TowerType> {
  const second = strongerCopy(first, `${first.id}2`, first.cost);
  const third = strongerCopy(second, `${first.id}3`, first.cost + second.cost);
  return {
    about,
    items: [{ ...first, upgrades: [{ to: second.id }] }, { ...second, upgrades: [{ to: third.id }] }, third],
  };
}

export const TOWER_PRESETS = {
  archer: withTwoUpgrades('Cheap and quick, but weak against armour.', {
    id: 'archer',
    name: 'Archer',
    range: 3,
    damage: 16,
    rate: 2,
    cost: 50,
    shotSpeed: 14,
    color: '#ff9db4',
    shape: 'arrow',
  }),
  cannon: withTwoUpgrades('Breaks armour and splashes. Cannot hit flyers.', {
    id: 'cannon',
    name: 'Cannon',
    range: 3,
    damage: 60,
    rate: 0.7,
    cost: 90,
    targets: 'ground',
    shotSpeed: 8,
    splash: 1,
    color: '#ffa05c',
    shape: 'circle',
  }),
  frost: withTwoUpgrades('Slows enemies to half speed, and stops runners.', {
    id: 'frost',
    name: 'Frost',
    range: 2.5,
    damage: 10,
    rate: 1.6,
    cost: 60,
    shotSpeed: 12,
    damageType: 'frost',
    color: '#7fe3ff',
    shape: 'snowflake',
    slow: { factor: 0.5, duration: 2 },
  }),
  poison: withTwoUpgrades('Wears down the strongest, whatever its armour.', {
    id: 'poison',
    name: 'Poison',
    range: 3,
    damage: 4,
    rate: 0.6,
    cost: 75,
    targeting: 'strongest',
    shotSpeed: 10,
    damageType: 'poison',
    color: '#b6f06a',
    shape: 'drop',
    burn: { rate: 34, duration: 2.5 },
  }),
  lightning: withTwoUpgrades('Jumps from enemy to enemy through a crowd.', {
    id: 'lightning',
    name: 'Lightning',
    range: 2.75,
    damage: 36,
    rate: 1,
    cost: 100,
    damageType: 'lightning',
    color: '#ffe66b',
    shape: 'bolt',
    chain: { jumps: 3, range: 1.5, factor: 0.7 },
  }),
  antiAir: withTwoUpgrades('Reaches far and hits hard, but only flyers.', {
    id: 'antiAir',
    name: 'Anti-air',
    range: 4,
    damage: 30,
    rate: 2,
    cost: 60,
    targets: 'air',
    shotSpeed: 16,
    color: '#e2a6ff',
    shape: 'chevrons',
  }),
};

export const ENEMY_PRESETS = {
  runner: {
    about: 'Fast and frail. Weak to frost.',
    items: [
      {
        id: 'runner',
        name: 'Runner',
        speed: 4,
        health: 60,
        bounty: 8,
        livesCost: 1,
        color: '#ffd23f',
        shape: 'arrow',
        size: 0.55,
        resistances: [{ type: 'frost', factor: 3 }],
      },
    ],
  },
  armoured: {
    about: 'Shrugs off light hits and resists poison.',
    items: [
      {
        id: 'armoured',
        name: 'Armoured',
        speed: 1.4,
        health: 140,
        bounty: 18,
        livesCost: 1,
        armour: 12,
        color: '#e8e6df',
        shape: 'square',
        size: 0.7,
        resistances: [{ type: 'poison', factor: 0.5 }],
      },
    ],
  },
  flyer: {
    about: 'Out of reach of towers that aim at the ground.',
    items: [
      {
        id: 'flyer',
        name: 'Flyer',
        speed: 2.4,
        health: 90,
        bounty: 12,
        livesCost: 1,
        flying: true,
        color: '#35c9e8',
        shape: 'triangle',
      },
    ],
  },
  splitter: {
    about: 'Breaks into three when killed. Weak to lightning.',
    items: [
      {
        id: 'splitter',
        name: 'Splitter',
        speed: 1.6,
        health: 120,
        bounty: 10,
        livesCost: 3,
        color: '#ff8f3d',
        shape: 'hexagon',
        size: 0.75,
        resistances: [{ type: 'lightning', factor: 2 }],
        children: [{ enemy: 'splinter', count: 3 }],
      },
      {
        id: 'splinter',
        name: 'Splinter',
        speed: 2.4,
        health: 35,
        bounty: 3,
        livesCost: 1,
        color: '#ff6fcf',
        shape: 'diamond',
        size: 0.45,
        resistances: [{ type: 'lightning', factor: 2 }],
      },
    ],
  },
  healer: {
    about: 'Heals itself and those near it. Weak to poison.',
    items: [
      {
        id: 'healer',
        name: 'Healer',
        speed: 1.8,
        health: 130,
        bounty: 20,
        livesCost: 1,
        color: '#7ddc6a',
        shape: 'circle',
        heal: { rate: 10, range: 1.5 },
        resistances: [{ type: 'poison', factor: 1.5 }],
      },
    ],
  },
  boss: {
    about: 'Huge and armoured, and cannot be slowed.',
    items: [
      {
        id: 'boss',
        name: 'Boss',
        speed: 1,
        health: 1200,
        bounty: 150,
        livesCost: 10,
        armour: 8,
        slowable: false,
        color: '#9b7bff',
        shape: 'star',
        size: 1.1,
      },
    ],
  },
} satisfies Record<string, Preset<Enemy>>;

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
