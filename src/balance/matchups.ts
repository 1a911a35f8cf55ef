import { hitDamage, hitsToKill, mayHit, resistanceOf } from '../battle/internal.ts';
import { EPSILON } from '../core/internal.ts';
import type { Enemy, Level, TowerType } from '../level/schema.ts';
import { goldToReach } from '../level/upgrades.ts';

// One tower against one enemy that stays in its range. Splash, chain, further targets and slowing are left out.

/** Why a tower can never kill an enemy. */
export type Obstacle = 'cannot hit' | 'never fires' | 'no damage' | 'immune' | 'cannot pierce' | 'outhealed';

export interface Matchup {
  /** Over time: hits and burn, less what the enemy heals itself. Never below 0. */
  damageASecond: number;
  /** The shots that land before it dies, or Infinity. */
  shotsToKill: number;
  /** Damage a second for each gold paid, earlier ranks included. Infinity for a free tower that does any damage. */
  damagePerGold: number;
  obstacle?: Obstacle;
}

export type Measure = Exclude<keyof Matchup, 'obstacle'>;

/** Health is taken and given in ticks, as in a battle. */
interface Duel {
  health: number;
  hit: number;
  ticksPerShot: number;
  burnPerTick: number;
  burnTicks: number;
  healPerTick: number;
}

/** Past this many, the rest of the shots are worked out from their average. */
const SHOTS_PLAYED = 500;

function lossPerShot({ hit, ticksPerShot, burnPerTick, burnTicks, healPerTick }: Duel): number {
  // A hit restarts the burn, so quick shots do not stack it.
  return hit + burnPerTick * Math.min(burnTicks, ticksPerShot) - healPerTick * ticksPerShot;
}

function shotsToKill(duel: Duel): number {
  const { health, hit, ticksPerShot, burnPerTick, burnTicks, healPerTick } = duel;
  if (burnPerTick === 0 && healPerTick === 0) return hitsToKill(health, health, hit);
  const tickOf = (shot: number): number => Math.ceil(shot * ticksPerShot - EPSILON);
  const dead = health * EPSILON;
  let left = health;
  for (let shots = 1; shots <= SHOTS_PLAYED; shots++) {
    left -= hit;
    const gap = tickOf(shots) - tickOf(shots - 1);
    const burning = Math.min(gap, burnTicks);
    // In each tick the burn comes before the healing.
    const lowest = burning > 0 ? left - burnPerTick - (burning - 1) * Math.max(0, burnPerTick - healPerTick) : left;
    if (lowest <= dead) return shots;
    left = Math.min(health, left - burning * burnPerTick + gap * healPerTick);
  }
  const loss = lossPerShot(duel);
  // The last shot is not followed by healing.
  const lastLoss = Math.max(hit, hit + (burnPerTick - healPerTick) * Math.min(burnTicks, ticksPerShot));
  return loss > dead ? SHOTS_PLAYED + 1 + Math.max(0, Math.ceil((left - lastLoss) / loss - EPSILON)) : Infinity;
}

function blockedBy(obstacle: Obstacle): Matchup {
  return { damageASecond: 0, shotsToKill: Infinity, damagePerGold: 0, obstacle };
}

export function matchup(level: Level, type: TowerType, enemy: Enemy): Matchup {
  if (!mayHit(type, enemy)) return blockedBy('cannot hit');
  if (type.rate === 0 || (type.minRange ?? 0) > type.range) return blockedBy('never fires');
  const { tickRate } = level;
  const resistance = resistanceOf(type, enemy);
  const burnTicks = Math.round((type.burn?.duration ?? 0) * tickRate);
  const burnRate = burnTicks > 0 ? type.burn!.rate : 0;
  const duel = {
    health: enemy.health,
    hit: hitDamage(type.damage, type, enemy),
    ticksPerShot: Math.min(tickRate / type.rate, Number.MAX_SAFE_INTEGER),
    burnPerTick: (burnRate * resistance) / tickRate,
    burnTicks,
    healPerTick: (enemy.heal?.rate ?? 0) / tickRate,
  };
  const shots = shotsToKill(duel);
  if (shots === Infinity) {
    if (type.damage === 0 && burnRate === 0) return blockedBy('no damage');
    if (resistance === 0) return blockedBy('immune');
    return blockedBy(duel.hit === 0 && burnRate === 0 ? 'cannot pierce' : 'outhealed');
  }
  const damageASecond = Math.max(0, lossPerShot(duel) * type.rate);
  const gold = goldToReach(level).get(type.id) ?? type.cost;
  return { damageASecond, shotsToKill: shots, damagePerGold: damageASecond > 0 ? damageASecond / gold : 0 };
}

/** Of `types`, those that do best against an enemy by one measure: several in a tie, and none if none can kill it. */
export function bestAgainst(level: Level, types: readonly TowerType[], enemy: Enemy, measure: Measure): TowerType[] {
  const able = types.map((type) => ({ type, ...matchup(level, type, enemy) })).filter(({ obstacle }) => !obstacle);
  const leading = (rivals: typeof able, by: Measure): typeof able => {
    const merit = (rival: Matchup): number => (by === 'shotsToKill' ? -rival[by] : rival[by]);
    const top = rivals.reduce((most, rival) => Math.max(most, merit(rival)), -Infinity);
    return rivals.filter((rival) => merit(rival) >= top - EPSILON);
  };
  const best = leading(able, measure);
  // Among towers that cost nothing, the stronger is the better buy.
  return (best[0]?.[measure] === Infinity ? leading(best, 'damageASecond') : best).map(({ type }) => type);
}
