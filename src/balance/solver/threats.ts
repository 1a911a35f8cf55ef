import { hitDamage, resistanceOf, type BattleTowerType, type Setup } from '../../battle/internal.ts';
import type { Road } from './roads.ts';

// A rough reckoning of what a tower does to a wave. It only suggests plans: every one is then really played.

/** The waves are reckoned in this many stages at most, and only the heaviest threats count. */
const MOST_STAGES = 12;
const MOST_THREATS = 48;
/** A tower that stuns all in its reach is worth this many usual towers, for the time that it gives the others. */
const WORTH_OF_A_SLOW = 1.2;
/** Not all who could be splashed are. */
const SPLASHED_PART = 0.7;

/** The enemies of one type who come down one road in one stage of the level. */
export interface Threat {
  readonly stage: number;
  readonly road: number;
  readonly type: number;
  count: number;
  health: number;
  /** Seconds from the first to the last, and cells a second. */
  duration: number;
  speed: number;
}

function stageOf({ model }: Setup, wave: number): number {
  return Math.floor(wave * Math.min(1, MOST_STAGES / model.waves.length));
}

/** An enemy type and all who come of it, each with how many. */
function lineOf({ enemyTypes }: Setup, type: number): { type: number; count: number }[] {
  const line = [{ type, count: 1 }];
  for (const parent of line) {
    for (const child of enemyTypes[parent.type]!.family.children)
      line.push({ type: child.type, count: child.count * parent.count });
  }
  return line;
}

export function threatsOf(setup: Setup, roads: readonly Road[]): Threat[] {
  const threats = new Map<string, Threat>();
  roads.forEach(({ groups }, road) => {
    for (const group of groups) {
      const stage = stageOf(setup, group.wave);
      for (const { type, count } of lineOf(setup, group.enemy)) {
        const key = `${stage} ${road} ${type}`;
        const threat = threats.get(key) ?? { stage, road, type, count: 0, health: 0, duration: 0, speed: 0 };
        const { health, speed } = setup.enemyTypes[type]!;
        threat.count += count * group.count;
        threat.health += count * group.count * health * setup.healthFactors[group.number]!;
        threat.duration += group.spawning;
        threat.speed = speed * (group.data.speedFactor ?? 1);
        threats.set(key, threat);
      }
    }
  });
  const real = [...threats.values()].filter(({ health }) => health > 0);
  return real.sort((a, b) => b.health - a.health).slice(0, MOST_THREATS);
}

/** All the gold that a player who kills everything has had by the end of each stage. */
export function earningsOf(setup: Setup): number[] {
  const earned: number[] = [];
  let gold = setup.gold;
  setup.model.waves.forEach(({ groups, data }, wave) => {
    for (const group of groups.filter(({ count }) => count > 0)) {
      for (const { type, count } of lineOf(setup, group.enemy))
        gold += Math.max(0, group.count * count * setup.enemyTypes[type]!.bounty);
    }
    earned[stageOf(setup, wave)] = gold += Math.max(0, data.reward ?? 0);
  });
  return earned;
}

/** The health that a tower could take from a threat, each of whom it has in reach for so many seconds. */
export function damageTo(setup: Setup, threat: Threat, tower: BattleTowerType, stay: number, usualDps: number): number {
  const enemy = setup.enemyTypes[threat.type]!;
  if (!(tower.layers & enemy.layer) || !(stay > 0)) return 0;
  const { count, duration, speed } = threat;
  const { tickRate } = setup.model.pace;
  const busy = Math.min(count * stay, duration + stay);
  const inReach = (count * stay) / busy;
  const gap = (speed * duration) / count;
  const splashed = tower.splash > 0 ? Math.min(count - 1, (2 * tower.splash) / (gap || 1e-9)) * SPLASHED_PART : 0;
  const struck = Math.min(tower.maxTargets, inReach) * (1 + splashed);
  const hit = (damage: number): number => Math.min(hitDamage(damage, tower, enemy), (2 * threat.health) / count);
  let shot = hit(tower.damage) * struck;
  if (tower.chain && gap <= tower.chain.range) {
    const { jumps, factor = 1 } = tower.chain;
    for (let jump = 1, damage = tower.damage; jump <= Math.min(jumps, count - 1); jump++)
      shot += hit((damage *= factor));
  }
  const holding = (ticks: number): number => Math.min(inReach + splashed, (tower.rate * struck * ticks) / tickRate);
  const { burn, slow } = tower;
  const burning = burn ? holding(burn.ticks) * burn.strength * tickRate * resistanceOf(tower, enemy) : 0;
  const slowing = slow && enemy.slowable ? (holding(slow.ticks) / inReach) * Math.max(0, 1 - slow.strength) : 0;
  return busy * (shot * tower.rate + burning + slowing * usualDps * WORTH_OF_A_SLOW);
}
