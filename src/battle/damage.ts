import { amount, EPSILON } from '../core/internal.ts';

// What a tower type does to an enemy type. The rules and the matchup table both go by these.

interface Attack {
  readonly targets?: string;
  readonly damageType?: string;
}

interface Defence {
  readonly flying?: boolean;
  readonly armour?: number;
  readonly resistances?: readonly { readonly type: string; readonly factor: number }[];
}

export function mayHit({ targets }: Attack, { flying }: Defence): boolean {
  return targets !== (flying ? 'ground' : 'air');
}

/** Of two resistances to one type, the first counts. */
export function resistanceOf({ damageType = '' }: Attack, { resistances }: Defence): number {
  return amount(resistances?.find(({ type }) => type === damageType)?.factor, 1);
}

/** The health that one hit takes, if the enemy has that much. */
export function hitDamage(damage: number, attack: Attack, defence: Defence): number {
  return Math.max(0, damage * resistanceOf(attack, defence) - amount(defence.armour, 0));
}

/** Whether a hit leaves no health, or only what rounding has. */
export function isFatal(health: number, fullHealth: number, damage: number): boolean {
  return health - fullHealth * 1e-12 <= damage * (1 + EPSILON);
}

/** Three hits of 0.1 kill an enemy of 0.3, whatever rounding leaves. Infinity if a hit takes nothing. */
export function hitsToKill(health: number, fullHealth: number, damage: number): number {
  return health > 0 ? Math.max(1, Math.ceil((health - fullHealth * 1e-12) / damage - EPSILON) || 1) : 1;
}
