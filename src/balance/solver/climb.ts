import { Arena, type Bout } from './Arena.ts';
import { anyChanges } from './changes.ts';
import { Dice } from './Dice.ts';
import type { Field } from './field.ts';
import { FACTORS, TOP_RUNG } from './ladder.ts';
import { changed, MOST_PURCHASES, type Change, type Purchases } from './purchases.ts';
import { anyTaste, shop } from './shopper.ts';

/** In range checks: a few battles of a usual level. */
export const WORK_A_CLIMB = 900_000;
const TRIES = { least: 2, most: 16 };
/** Where battles are short enough for many tries, the later ones make several changes at once to get out of a rut. */
const TRIES_TO_GROW_BOLDER = 4;

/** A plan, and a rung at which it is known to be sturdy. */
export interface Found {
  readonly plan: Purchases;
  readonly rung: number;
}

/** With the best battle so far at a factor that it has yet to master. The less harm there, the nearer it is. */
export interface Climber extends Found {
  readonly bout?: Bout;
}

export interface Orders {
  readonly seeds: readonly number[];
  readonly buildable: readonly number[];
  /** It aims at the next rung that is a multiple of this. */
  readonly stride: number;
  /** The part of its tries that are wholly new plans. */
  readonly fresh: number;
  /** What helped another climber, which it tries first. */
  readonly tips: readonly Change[];
}

export interface Climbed {
  readonly climber: Climber;
  readonly helped: readonly Change[];
  readonly battles: number;
}

function aimOf(rung: number, stride: number): number {
  return Math.min(TOP_RUNG, (Math.floor(rung / stride) + 1) * stride);
}

/** Whether the first is further up. */
export function isAhead({ bout: a }: Climber, { bout: b }: Climber): boolean {
  return !b || (a !== undefined && (a.factor > b.factor || (a.factor === b.factor && a.harm < b.harm)));
}

/** Tries changes to a plan at a little more health than it can bear, and keeps each that lets less through. */
export function climb(field: Field, start: Climber, { seeds, buildable, stride, fresh, tips }: Orders): Climbed {
  const arena = new Arena(field);
  const dice = new Dice(...seeds);
  const helped: Change[] = [];
  let found: Found = { plan: start.plan, rung: start.rung };
  const aim = (): number => FACTORS[aimOf(found.rung, stride)]!;
  let bout = start.bout?.factor === aim() ? start.bout : arena.play((start.bout ?? start).plan, aim());

  /** Says whether a plan that held did so by more than luck, and then aims higher. */
  function moveUp({ plan, factor }: Bout): boolean {
    const gauge = arena.gaugeOf(plan);
    gauge.note(factor, true);
    const mastered = aimOf(found.rung, stride);
    if (!gauge.isSturdyAt(mastered)) return false;
    found = { plan, rung: mastered };
    bout = arena.play(plan, aim());
    if (!bout.holds || mastered === TOP_RUNG) return true;
    gauge.note(bout.factor, true);
    found = { plan, rung: Math.max(mastered, gauge.edge(aimOf(mastered, stride), stride)) };
    if (bout.factor !== aim()) bout = arena.play(plan, aim());
    return true;
  }

  function attempt(plan: Purchases): boolean {
    const rival = arena.challenge(bout, plan.slice(0, MOST_PURCHASES));
    if (rival?.holds) return moveUp(rival);
    if (rival) bout = rival;
    return rival !== undefined;
  }

  function attemptChanges(changes: readonly Change[]): void {
    const plan = changes.reduce(changed, bout.plan);
    if (attempt(dice.roll() < 0.9 ? shop(field, plan, anyTaste(field, buildable, dice)) : plan))
      helped.push(...changes);
  }

  if (bout.holds) moveUp(bout);
  for (let tries = 0; tries < TRIES.most && (arena.work < WORK_A_CLIMB || tries < TRIES.least); tries++) {
    if (found.rung === TOP_RUNG) break;
    const { plan, made } = bout;
    const kind = dice.roll();
    if (tips[tries]) attemptChanges([tips[tries]!]);
    else if (kind < fresh + 0.1) {
      const kept = kind < fresh ? 0 : dice.below(made + 1);
      attempt(shop(field, plan.slice(0, kept), anyTaste(field, buildable, dice)));
    } else {
      const changes = anyChanges({ field, plan, made, buildable, dice }, 1 + Math.floor(tries / TRIES_TO_GROW_BOLDER));
      if (changes.length > 0) attemptChanges(changes);
    }
  }
  return { climber: { ...found, bout }, helped, battles: arena.battles };
}
