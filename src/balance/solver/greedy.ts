import type { SeededRandom } from './SeededRandom.ts';
import { sharesAt, type SearchSpace } from './searchSpace.ts';
import { linesOf, MOST_PURCHASES, offersAfter, turnsTakenBy, type Purchases } from './purchases.ts';

/** Keeps a threat that nothing hits yet from outweighing all else. */
const LEAST_SHARE = 0.05;

/** What a greedy player goes by in choosing the next purchase. */
export interface Preferences {
  readonly buildable: readonly number[];
  /** A factor on the worth of each type and of each threat. */
  readonly types?: readonly number[];
  readonly threats?: readonly number[];
  /** From 0, for the most for the gold, to 1, for the most for the place. */
  readonly ignoresPrice: number;
  /** Whether it sees to the threats that are least met, and those that come soonest, or just adds up damage. */
  readonly balancesThreats: boolean;
}

/** Players who take what looks best and never try a plan out. A search starts from them, the likeliest first. */
export function greedyPreferences({ buildable }: SearchSpace): [Preferences, ...Preferences[]] {
  return [
    { buildable, ignoresPrice: 0.5, balancesThreats: true },
    { buildable, ignoresPrice: 0, balancesThreats: true },
    { buildable, ignoresPrice: 0, balancesThreats: false },
  ];
}

export function randomPreferences(
  { towerTypes, threats }: SearchSpace,
  buildable: readonly number[],
  random: SeededRandom,
): Preferences {
  const variation = random.next();
  const randomWeight = (): number =>
    random.next() < 0.5 ? 1 + variation * random.next() : 1 / (1 + variation * random.next());
  const types = towerTypes.map(randomWeight);
  return {
    buildable,
    types,
    threats: threats.map(() => randomWeight() * randomWeight()),
    ignoresPrice: random.next(),
    balancesThreats: true,
  };
}

/** Adds to a plan, one best purchase at a time, until all the level's gold or places are used. */
export function extendGreedily(space: SearchSpace, start: Purchases, preferences: Preferences): Purchases {
  const { towerTypes, threats, earnings, gold } = space;
  const plan = [...start];
  const lines = linesOf(space, plan);
  const none = new Float32Array(threats.length);
  const sharesNow = (site: number): Float32Array =>
    lines[site]!.length > 0 ? sharesAt(space, site, lines[site]!.at(-1)!) : none;
  const met = new Float64Array(threats.length).fill(LEAST_SHARE);
  lines.forEach((_, site) => sharesNow(site).forEach((share, i) => (met[i]! += share)));
  const usualCost = towerTypes.reduce((sum, { cost }) => sum + Math.max(0, cost) / towerTypes.length, 0) || 1;
  let spent = plan.reduce((sum, { type }) => sum + towerTypes[type]!.cost, 0);

  /** The best of what costs no more than this. */
  function bestFor(most: number): { site: number; type: number } | undefined {
    const stage = Math.max(
      0,
      earnings.findIndex((earned) => earned > spent),
    );
    const weights = threats.map((threat, i) => {
      if (!preferences.balancesThreats) return threat.health;
      return threat.stage < stage ? 0 : (preferences.threats?.[i] ?? 1) / (1 + threat.stage - stage);
    });
    let [best, bestWorth]: [ReturnType<typeof bestFor>, number] = [undefined, 0];
    lines.forEach((line, site) => {
      const before = sharesNow(site);
      for (const type of offersAfter(space, line, preferences.buildable)) {
        const { cost } = towerTypes[type]!;
        if (cost > 0 && cost > most) continue;
        const after = sharesAt(space, site, type);
        let gain = 0;
        for (let i = 0; i < weights.length; i++) {
          const more = after[i]! - before[i]!;
          gain += weights[i]! * (preferences.balancesThreats ? 1 / met[i]! - 1 / (met[i]! + more) : more);
        }
        const price =
          Math.max(0, cost) * (1 - preferences.ignoresPrice) + usualCost * (preferences.ignoresPrice + 1e-6);
        const worth = (gain * (preferences.types?.[type] ?? 1)) / price;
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
    plan.push({ site, type, turn: last ? last.turn + turnsTakenBy(space, last.type) : 0 });
    spent += towerTypes[type]!.cost;
  }
  return plan;
}
