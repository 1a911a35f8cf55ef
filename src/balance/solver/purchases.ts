import type { Setup } from '../../battle/internal.ts';
import type { Step } from '../../level/schema.ts';
import type { SearchSpace } from './searchSpace.ts';

/** A plan has at most this many steps. */
export const MOST_PURCHASES = 400;

/** A build or, on a site that has a tower, an upgrade. */
export interface Purchase {
  readonly site: number;
  readonly type: number;
  /** Purchases are made in the order of these numbers, which lets a site's be moved from one plan into another. */
  readonly turn: number;
}

/** A plan as the search holds it, in order of turn. Each purchase is made as soon as there is gold for it. */
export type Purchases = readonly Purchase[];

/** Other purchases for some sites. */
export interface Change {
  readonly sites: readonly number[];
  readonly purchases: Purchases;
}

export function changed(plan: Purchases, { sites, purchases }: Change): Purchases {
  return [...plan.filter(({ site }) => !sites.includes(site)), ...purchases].sort((a, b) => a.turn - b.turn);
}

/** For each site, the types that it has had, from the first to the one that stands. */
export function linesOf({ sites }: SearchSpace, plan: Purchases): number[][] {
  const lines = sites.map(({ standing }) => (standing === undefined ? [] : [standing]));
  for (const { site, type } of plan) lines[site]!.push(type);
  return lines;
}

/** What can be bought for a site that has had these types. No upgrade leads back to one of them. */
export function offersAfter(
  { towerTypes }: SearchSpace,
  line: readonly number[],
  buildable: readonly number[],
): readonly number[] {
  return line.length === 0 ? buildable : towerTypes[line.at(-1)!]!.upgrades.filter((type) => !line.includes(type));
}

/** The types that a plan builds. */
export function typesBuilt(space: SearchSpace, plan: Purchases): number[] {
  return linesOf(space, plan).flatMap((line, site) =>
    space.sites[site]!.standing === undefined ? (line[0] ?? []) : [],
  );
}

/** How many purchases two plans have in common before they part. */
export function commonStart(a: Purchases, b: Purchases): number {
  let count = 0;
  while (count < a.length && a[count]!.site === b[count]?.site && a[count]!.type === b[count]!.type) count++;
  return count;
}

export function stepsOf({ sites, towerTypes }: SearchSpace, plan: Purchases): Step[] {
  const built = new Set<number>();
  return plan.map(({ site, type }) => {
    const { x, y, standing } = sites[site]!;
    const isNew = standing === undefined && !built.has(site);
    built.add(site);
    return { do: isNew ? 'build' : 'upgrade', type: towerTypes[type]!.id, x, y, at: 0 };
  });
}

/** The builds and upgrades of a designer's plan that are legal without its sales. */
export function purchasesOf(space: SearchSpace, { places, towerTypeById }: Setup, steps: readonly Step[]): Purchases {
  const siteByKey = new Map(space.sites.map((site, i) => [places.siteOf(site).key, i]));
  const lines = linesOf(space, []);
  const plan: Purchase[] = [];
  let turn = 0;
  for (const { do: verb, type: id = '', x = NaN, y = NaN } of steps) {
    const [site, type] = [siteByKey.get(places.siteOf({ x, y }).key), towerTypeById.get(id)];
    if (site === undefined || type === undefined || verb !== (lines[site]!.length === 0 ? 'build' : 'upgrade'))
      continue;
    if (!offersAfter(space, lines[site]!, space.buildable).includes(type)) continue;
    lines[site]!.push(type);
    plan.push({ site, type, turn });
    turn += turnsTakenBy(space, type);
  }
  return plan.slice(0, MOST_PURCHASES);
}

/** Turns go by the gold spent so far, so that the same turn means about the same moment in any plan. */
export function turnsTakenBy({ towerTypes }: SearchSpace, type: number): number {
  return Math.max(0, towerTypes[type]!.cost) + 1e-3;
}
