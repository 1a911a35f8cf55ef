import { PlanTester } from './PlanTester.ts';
import type { Found } from './climb.ts';
import type { SearchSpace } from './searchSpace.ts';
import { linesOf, offersAfter, typesBuilt, type Purchases } from './purchases.ts';

/** The plan with another type wherever it builds one, and with that type's upgrades in place of the old. */
function swapped(space: SearchSpace, plan: Purchases, from: number, to: number): Purchases {
  const [old, lines] = [linesOf(space, plan), linesOf(space, [])];
  return plan.flatMap((purchase) => {
    const { site } = purchase;
    if (space.sites[site]!.standing !== undefined || old[site]![0] !== from) return purchase;
    const [type] = offersAfter(space, lines[site]!, [to]);
    if (type === undefined) return [];
    lines[site]!.push(type);
    return { ...purchase, type };
  });
}

/** Whether a plan still reaches its rung with this type in place of the first that it builds, or of the commonest. */
export function canSubstitute(space: SearchSpace, { plan, rung }: Found, type: number): boolean {
  const built = typesBuilt(space, plan);
  const countOf = (wanted: number): number => built.filter((each) => each === wanted).length;
  const first = plan.find(({ site }) => space.sites[site]!.standing === undefined)?.type;
  if (first === undefined) return false;
  const commonest = built.reduce((a, b) => (countOf(b) > countOf(a) ? b : a));
  const tester = new PlanTester(space);
  return [...new Set([first, commonest])].some((from) =>
    tester.marginFinderOf(swapped(space, plan, from, type)).isSturdyAt(rung),
  );
}
