import { amount, idsOf, type Enemy, type Model } from '../core/internal.ts';
import { mayHit } from './damage.ts';
import { DEFAULTS } from './defaults.ts';
import { familiesOf, type Family } from './families.ts';
import type { TowerTypeData } from './level-data.ts';

// Enemy and tower types with every default filled in, and every time in ticks.

/** An enemy is on one of these layers, and a tower reaches a sum of them. */
const [GROUND, AIR] = [1, 2];

export interface EnemyType extends Pick<Enemy, 'id' | 'bounty' | 'livesCost' | 'resistances'> {
  readonly health: number;
  readonly speed: number;
  readonly armour: number;
  readonly layer: number;
  readonly slowable: boolean;
  /** Health a tick. */
  readonly healing: number;
  readonly healRange: number;
  readonly family: Family;
}

export interface TowerType {
  /** Its place among the level's tower types. */
  readonly number: number;
  readonly id: string;
  readonly name: string | undefined;
  readonly range: number;
  readonly damage: number;
  readonly rate: number;
  readonly ticksPerShot: number;
  readonly cost: number;
  readonly targeting: string;
  readonly layers: number;
  readonly minRange: number;
  readonly maxTargets: number;
  readonly shotSpeed: number;
  readonly damageType: string;
  readonly splash: number;
  readonly chain: Required<TowerTypeData>['chain'] | undefined;
  /** The strength of a slow is its factor, and that of a burn its damage a tick. */
  readonly slow: Lasting | undefined;
  readonly burn: Lasting | undefined;
  readonly upgrades: readonly string[];
  readonly buildable: boolean;
}

export interface Lasting {
  readonly strength: number;
  readonly ticks: number;
}

export function enemyTypesOf({ enemies, pace }: Model): EnemyType[] {
  const families = familiesOf(enemies);
  return enemies.map(({ id, bounty, livesCost, resistances, heal, ...data }, i) => ({
    id,
    bounty,
    livesCost,
    resistances,
    health: amount(data.health, 0),
    speed: amount(data.speed, 0),
    armour: amount(data.armour, DEFAULTS.enemy.armour),
    layer: data.flying ? AIR : GROUND,
    slowable: data.slowable ?? DEFAULTS.enemy.slowable,
    healing: amount(heal?.rate, 0) / pace.tickRate,
    healRange: amount(heal?.range, 0),
    family: families[i]!,
  }));
}

/** After the level's own comes one that does nothing, for a tower whose type does not exist. */
export function towerTypesOf(types: readonly TowerTypeData[], tickRate: number): TowerType[] {
  const ids = idsOf(types, 'towerType');
  const defaults = DEFAULTS.towerType;
  function lasting(strength: number | undefined, duration: number | undefined): Lasting | undefined {
    const ticks = Math.round(amount(duration, 0) * tickRate);
    return ticks > 0 && strength !== undefined ? { strength, ticks } : undefined;
  }
  return [...types, { range: 0, damage: 0, rate: 0 }].map(({ chain, slow, burn, ...data }: TowerTypeData, number) => ({
    number,
    id: ids[number] ?? '',
    name: data.name || ids[number],
    range: amount(data.range, 0),
    damage: amount(data.damage, 0),
    rate: amount(data.rate, 0),
    ticksPerShot: Math.min(tickRate / amount(data.rate, 0), Number.MAX_SAFE_INTEGER),
    cost: data.cost ?? 0,
    targeting: data.targeting ?? defaults.targeting,
    layers: (mayHit(data, { flying: false }) ? GROUND : 0) + (mayHit(data, { flying: true }) ? AIR : 0),
    minRange: amount(data.minRange, defaults.minRange),
    maxTargets: Math.max(1, Math.floor(amount(data.maxTargets, defaults.maxTargets))),
    shotSpeed: amount(data.shotSpeed, defaults.shotSpeed),
    damageType: data.damageType ?? defaults.damageType,
    splash: amount(data.splash, defaults.splash),
    chain: chain && chain.jumps >= 1 ? chain : undefined,
    slow: lasting(slow && amount(slow.factor, 1), slow?.duration),
    burn: lasting(burn && amount(burn.rate, 0) / tickRate, burn?.duration),
    upgrades: data.upgrades?.map(({ to }) => to) ?? [],
    buildable: data.buildable ?? defaults.buildable,
  }));
}
