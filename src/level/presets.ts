import type { Enemy, TowerType } from './schema.ts';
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
