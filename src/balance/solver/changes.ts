import type { SeededRandom } from './SeededRandom.ts';
import { sharesAt, type SearchSpace } from './searchSpace.ts';
import { changed, linesOf, offersAfter, type Change, type Purchase, type Purchases } from './purchases.ts';

/** A plan that is to be changed at random. */
export interface Draft {
  readonly space: SearchSpace;
  readonly plan: Purchases;
  /** How many of its purchases were ever paid for. A change to a later one makes no difference. */
  readonly made: number;
  readonly buildable: readonly number[];
  readonly random: SeededRandom;
}

type Changer = (draft: Draft) => Change | undefined;

const onSite = ({ plan }: Draft, site: number): Purchase[] => plan.filter((purchase) => purchase.site === site);
const isBuilt = ({ space }: Draft, site: number): boolean => space.sites[site]!.standing === undefined;
const anyPurchase = ({ plan, made, random }: Draft): Purchase | undefined => random.pick(plan.slice(0, made + 1));

/** The turn that puts a purchase before the one at an index. */
function turnBefore(plan: Purchases, index: number): number {
  const [before, after] = [plan[index - 1], plan[index]];
  return before && after ? (before.turn + after.turn) / 2 : before ? before.turn + 1 : (after?.turn ?? 1) - 1;
}

/** Good sites for a type are far likelier than poor ones, but none is ruled out. */
function likelySite({ space, random }: Draft, sites: readonly number[], type: number): number | undefined {
  return random.weighted(sites, (site) => {
    const worth = sharesAt(space, site, type).reduce((sum, share) => sum + share, 1e-6);
    return worth * worth;
  });
}

function freeSites({ space, plan }: Draft): number[] {
  return linesOf(space, plan).flatMap((line, site) => (line.length === 0 ? site : []));
}

/** Another type in place of a purchase, with upgrades at the turns of those that followed it. */
function retyped(draft: Draft, from: Purchase, type: number): Purchase[] {
  const own = onSite(draft, from.site);
  const kept = [...own.slice(0, own.indexOf(from)), { ...from, type }];
  for (const later of own.slice(kept.length)) {
    const next = draft.random.pick(offersAfter(draft.space, linesOf(draft.space, kept)[from.site]!, []));
    if (next !== undefined) kept.push({ ...later, type: next });
  }
  return kept;
}

const retype: Changer = (draft) => {
  const [{ space, plan, buildable, random }, chosen] = [draft, anyPurchase(draft)];
  if (!chosen) return undefined;
  const line = linesOf(space, plan.slice(0, plan.indexOf(chosen)))[chosen.site]!;
  const type = random.pick(offersAfter(space, line, buildable).filter((other) => other !== chosen.type));
  return type === undefined ? undefined : { sites: [chosen.site], purchases: retyped(draft, chosen, type) };
};

/** A tower moves, with its upgrades. One that was there takes its place. */
function moved(draft: Draft, from: number, to: number | undefined): Change | undefined {
  if (to === undefined || to === from || !isBuilt(draft, from) || !isBuilt(draft, to)) return undefined;
  const both = draft.plan.filter(({ site }) => site === from || site === to);
  return { sites: [from, to], purchases: both.map((each) => ({ ...each, site: each.site === from ? to : from })) };
}

const relocate: Changer = (draft) => {
  const chosen = anyPurchase(draft);
  return chosen && moved(draft, chosen.site, likelySite(draft, freeSites(draft), chosen.type));
};

const swapPlaces: Changer = (draft) => {
  const chosen = anyPurchase(draft);
  return chosen && moved(draft, chosen.site, draft.random.pick(draft.plan)!.site);
};

/** Two towers keep their places and their turns, and each takes the other's type. */
const swapTypes: Changer = (draft) => {
  const [a, b] = [anyPurchase(draft), anyPurchase(draft)].map((each) => each && onSite(draft, each.site)[0]);
  if (!a || !b || a.type === b.type || !isBuilt(draft, a.site) || !isBuilt(draft, b.site)) return undefined;
  return { sites: [a.site, b.site], purchases: [...retyped(draft, a, b.type), ...retyped(draft, b, a.type)] };
};

const reorder: Changer = (draft) => {
  const { plan, made, random } = draft;
  const chosen = random.next() < 0.7 ? anyPurchase(draft) : random.pick(plan);
  if (!chosen) return undefined;
  const own = onSite(draft, chosen.site);
  const turn = turnBefore(plan, random.below(Math.min(plan.length, made + 1) + 1));
  const turns = own.map((each) => (each === chosen ? turn : each.turn)).sort((a, b) => a - b);
  return { sites: [chosen.site], purchases: own.map((each, i) => ({ ...each, turn: turns[i]! })) };
};

const insert: Changer = (draft) => {
  const { space, plan, made, buildable, random } = draft;
  const lines = linesOf(space, plan);
  const upgrades = lines.flatMap((line, site) => offersAfter(space, line, []).map((type) => ({ site, type })));
  const type = random.pick(buildable);
  const site = type === undefined ? undefined : likelySite(draft, freeSites(draft), type);
  const offer =
    site !== undefined && (upgrades.length === 0 || random.next() < 0.6)
      ? { site, type: type! }
      : random.pick(upgrades);
  if (!offer) return undefined;
  const own = onSite(draft, offer.site);
  const first = own.length > 0 ? plan.indexOf(own.at(-1)!) + 1 : 0;
  const turn = turnBefore(plan, first + random.below(Math.max(0, made - first) + 1));
  return { sites: [offer.site], purchases: [...own, { ...offer, turn }] };
};

const remove: Changer = (draft) => {
  const chosen = anyPurchase(draft);
  const own = chosen ? onSite(draft, chosen.site) : [];
  return chosen && { sites: [chosen.site], purchases: own.slice(0, own.indexOf(chosen)) };
};

/** Each with how often it is tried. */
const CHANGERS: readonly (readonly [Changer, number])[] = [
  [retype, 5],
  [relocate, 3],
  [swapPlaces, 2],
  [swapTypes, 2],
  [reorder, 4],
  [insert, 2],
  [remove, 1],
];

/** Up to so many, each of the plan as those before it leave it. */
export function anyChanges(draft: Draft, most: number): Change[] {
  const changes: Change[] = [];
  for (let i = 0; i < most; i++) {
    const [changer] = draft.random.weighted(CHANGERS, ([, weight]) => weight)!;
    const change = changer({ ...draft, plan: changes.reduce(changed, draft.plan) });
    if (change) changes.push(change);
  }
  return changes;
}
