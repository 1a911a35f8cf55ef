import { groupBy } from '../collections.ts';
import { saysNeighbour, saysNext, saysOnward, saysPath, saysPrevious } from '../import/vocabulary.ts';
import { quote } from '../message.ts';
import { orderKeyOf } from './order.ts';
import { pointersOf, type Pointer } from './references.ts';
import { isCounted, isNamedWaypoint, kinOf, roleOf, titleOf, type Stop, type WarnAt } from './stop.ts';

/** The references that lead along a path, turned to point the way that enemies walk. */
export interface Steps<S extends Stop> {
  steps: Pointer<S>[];
  /** Each is one stop's list of all the waypoints of a path, in order. */
  lists: Pointer<S>[][];
}

export function isWaypoint(stop: Stop): boolean {
  return isNamedWaypoint(stop) || (stop.setting === 'path' && stop.purpose !== 'scenery');
}

export const isPlain = ({ field }: Pointer<Stop>): boolean => saysNeighbour(field) || saysPath(field);

/** A button's `target` is a door, and no step. A waypoint's is, where it is another waypoint. */
function joinsWaypoints({ from, to }: Pointer<Stop>): boolean {
  if (from.kind === to.kind && from.shape === to.shape) return true;
  return (
    (isWaypoint(from) && (isWaypoint(to) || roleOf(to) === 'goal')) || (roleOf(from) === 'start' && isWaypoint(to))
  );
}

export function stepsOf<S extends Stop>(stops: S[], warn: WarnAt<S>): Steps<S> {
  const pointers = pointersOf(stops, warn);
  const isBackward = ({ field }: Pointer<S>): boolean => saysPrevious(field);
  const inPlainChain = new Set(pointers.filter(isPlain).flatMap(({ from, to }) => [from, to]));
  const leadsPlainly = new Set(pointers.filter(isPlain).map((each) => (isBackward(each) ? each.to : each.from)));
  const forward = pointers
    .filter((each) => !isBackward(each))
    .filter((each) => isPlain(each) || (joinsWaypoints(each) && !leadsPlainly.has(each.from)))
    .map((each) => {
      const isClear = isPlain(each) || (saysOnward(each.field) && !inPlainChain.has(each.from));
      return isClear ? each : { ...each, doubt: `${quote(each.field)} is taken to name the next waypoint` };
    });

  const onward = new Map(
    groupBy(forward, ({ from }) => from).map((own) => [own[0]!.from, new Set(own.map(({ to }) => to))]),
  );
  const backward = pointers.filter(isBackward).flatMap((each) => {
    const stated = onward.get(each.to);
    if (stated?.has(each.from) === false)
      warn(
        each.from,
        `The ${quote(each.key)} of ${titleOf(each.from)} is not followed, as that object leads elsewhere.`,
      );
    return stated && !stated.has(each.from) ? [] : [{ ...each, from: each.to, to: each.from }];
  });

  const leadsOn = new Set([...onward.keys(), ...backward.map(({ from }) => from)]);
  const lists = groupBy(forward, ({ from }) => from)
    .flatMap((own) => groupBy(own, ({ field }) => field))
    .filter((list) => list.length > 1 && !saysNext(list[0]!.field) && !list.some(({ to }) => leadsOn.has(to)))
    .filter(([first]) => saysPath(first!.field) || first!.from.kind !== first!.to.kind);
  const listed = new Set(lists.flat());
  const steps = [...forward.filter((each) => !listed.has(each)), ...backward];
  return { steps: withoutAsides(steps, stops, listed, warn), lists };
}

/** A few references among numbered stops, such as a spawn's to the first, do not take the place of the numbers. */
function withoutAsides<S extends Stop>(
  steps: Pointer<S>[],
  stops: S[],
  listed: Set<Pointer<S>>,
  warn: WarnAt<S>,
): Pointer<S>[] {
  if (steps.length === 0) return steps;
  const joined = new Set([...steps, ...listed].flatMap(({ from, to }) => [from, to]));
  const numbered = new Set(
    groupBy(stops, kinOf)
      .filter((kin) => 2 * kin.filter((stop) => joined.has(stop)).length <= kin.length)
      .filter(
        (kin) => kin.every((stop) => roleOf(stop) === 'step') && (isCounted(kin[0]!) || orderKeyOf(kin) !== undefined),
      )
      .flat(),
  );
  return steps.filter(({ from, to, key }) => {
    if (numbered.has(from) && numbered.has(to))
      warn(
        from,
        `The ${quote(key)} between ${titleOf(from)} and ${titleOf(to)} is not followed, as most of these objects have only numbers.`,
      );
    return !numbered.has(from) && !numbered.has(to);
  });
}
