import type { Dice } from './Dice.ts';
import { sharesAt, type Field } from './field.ts';
import { linesOf, MOST_PURCHASES, offersAfter, turnsTakenBy, type Purchases } from './purchases.ts';

/** Keeps a threat that nothing hits yet from outweighing all else. */
const LEAST_SHARE = 0.05;

/** How a shopper chooses. */
export interface Taste {
  readonly buildable: readonly number[];
  /** A factor on the worth of each type and of each threat. */
  readonly types?: readonly number[];
  readonly threats?: readonly number[];
  /** From 0, for the most for the gold, to 1, for the most for the place. */
  readonly lavish: number;
  /** Whether it sees to the threats that are least met, and those that come soonest, or just adds up damage. */
  readonly isWary: boolean;
}

/** Players who take what looks best and never try a plan out. A search starts from them, the likeliest first. */
export function greedyTastes({ buildable }: Field): [Taste, ...Taste[]] {
  return [
    { buildable, lavish: 0.5, isWary: true },
    { buildable, lavish: 0, isWary: true },
    { buildable, lavish: 0, isWary: false },
  ];
}

export function anyTaste({ wares, threats }: Field, buildable: readonly number[], dice: Dice): Taste {
  const whim = dice.roll();
  const liking = (): number => (dice.roll() < 0.5 ? 1 + whim * dice.roll() : 1 / (1 + whim * dice.roll()));
  const types = wares.map(liking);
  return { buildable, types, threats: threats.map(() => liking() * liking()), lavish: dice.roll(), isWary: true };
}

/** Adds to a plan, one best purchase at a time, until all the level's gold or places are used. */
export function shop(field: Field, start: Purchases, taste: Taste): Purchases {
  const { wares, threats, earnings, gold } = field;
  const plan = [...start];
  const lines = linesOf(field, plan);
  const none = new Float32Array(threats.length);
  const sharesNow = (site: number): Float32Array =>
    lines[site]!.length > 0 ? sharesAt(field, site, lines[site]!.at(-1)!) : none;
  const met = new Float64Array(threats.length).fill(LEAST_SHARE);
  lines.forEach((_, site) => sharesNow(site).forEach((share, i) => (met[i]! += share)));
  const usualCost = wares.reduce((sum, { cost }) => sum + Math.max(0, cost) / wares.length, 0) || 1;
  let spent = plan.reduce((sum, { type }) => sum + wares[type]!.cost, 0);

  /** The best of what costs no more than this. */
  function bestFor(most: number): { site: number; type: number } | undefined {
    const stage = Math.max(
      0,
      earnings.findIndex((earned) => earned > spent),
    );
    const weights = threats.map((threat, i) => {
      if (!taste.isWary) return threat.health;
      return threat.stage < stage ? 0 : (taste.threats?.[i] ?? 1) / (1 + threat.stage - stage);
    });
    let [best, bestWorth]: [ReturnType<typeof bestFor>, number] = [undefined, 0];
    lines.forEach((line, site) => {
      const before = sharesNow(site);
      for (const type of offersAfter(field, line, taste.buildable)) {
        const { cost } = wares[type]!;
        if (cost > 0 && cost > most) continue;
        const after = sharesAt(field, site, type);
        let gain = 0;
        for (let i = 0; i < weights.length; i++) {
          const more = after[i]! - before[i]!;
          gain += weights[i]! * (taste.isWary ? 1 / met[i]! - 1 / (met[i]! + more) : more);
        }
        const price = Math.max(0, cost) * (1 - taste.lavish) + usualCost * (taste.lavish + 1e-6);
        const worth = (gain * (taste.types?.[type] ?? 1)) / price;
        if (worth > bestWorth) [best, bestWorth] = [{ site, type }, worth];
      }
    });
    return best;
  }

  while (plan.length < MOST_PURCHASES) {
    // The starting gold is not left lying while the first wave walks past.
    const next = (spent < gold ? bestFor(gold - spent) : undefined) ?? bestFor(earnings.at(-1)! - spent);
    if (!next) break;
    const { site, type } = next;
    const [before, last] = [sharesNow(site), plan.at(-1)];
    lines[site]!.push(type);
    sharesNow(site).forEach((share, i) => (met[i]! += share - before[i]!));
    plan.push({ site, type, turn: last ? last.turn + turnsTakenBy(field, last.type) : 0 });
    spent += wares[type]!.cost;
  }
  return plan;
}
