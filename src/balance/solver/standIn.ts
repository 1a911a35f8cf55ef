import { Arena } from './Arena.ts';
import type { Found } from './climb.ts';
import type { Field } from './field.ts';
import { linesOf, offersAfter, typesBuilt, type Purchases } from './purchases.ts';

/** The plan with another type wherever it builds one, and with that type's upgrades in place of the old. */
function swapped(field: Field, plan: Purchases, from: number, to: number): Purchases {
  const [old, lines] = [linesOf(field, plan), linesOf(field, [])];
  return plan.flatMap((purchase) => {
    const { site } = purchase;
    if (field.sites[site]!.standing !== undefined || old[site]![0] !== from) return purchase;
    const [type] = offersAfter(field, lines[site]!, [to]);
    if (type === undefined) return [];
    lines[site]!.push(type);
    return { ...purchase, type };
  });
}

/** Whether a plan still reaches its rung with this type in place of the first that it builds, or of the commonest. */
export function canStandIn(field: Field, { plan, rung }: Found, type: number): boolean {
  const built = typesBuilt(field, plan);
  const countOf = (kind: number): number => built.filter((each) => each === kind).length;
  const first = plan.find(({ site }) => field.sites[site]!.standing === undefined)?.type;
  if (first === undefined) return false;
  const commonest = built.reduce((a, b) => (countOf(b) > countOf(a) ? b : a));
  const arena = new Arena(field);
  return [...new Set([first, commonest])].some((from) =>
    arena.gaugeOf(swapped(field, plan, from, type)).isSturdyAt(rung),
  );
}
