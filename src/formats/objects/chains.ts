import { groupsByKey } from '../collections.ts';
import { ifAny, type FoundLink, type FoundPoint } from '../import/survey.ts';
import { saysPath } from '../import/vocabulary.ts';
import { awayFrom, edgesOf, graphOf, partsOf, walksOver, type Graph } from './graph.ts';
import type { Pointer } from './references.ts';
import { isPlain, isWaypoint, stepsOf } from './steps.ts';
import { areScenery, roleOf, titleOf, type Stop, type WarnAt, type Way } from './stop.ts';

export interface Chains<S extends Stop> {
  ways: Way<S>[];
  links: FoundLink[];
}

/** Paths along the references between stops, with their forks, merges and loops. */
export function findChains<S extends Stop>(stops: S[], warn: WarnAt<S>): Chains<S> {
  const { steps, lists } = stepsOf(stops, warn);
  const joined = new Set(steps.flatMap(({ from, to }) => [from, to]));
  const nodes = stops.filter((stop) => joined.has(stop));
  const parts = partsOf(graphAlong(nodes, steps));
  const stepsIn = groupsByKey(steps, ({ from }) => parts.get(from));
  const chains = [...groupsByKey(nodes, (stop) => parts.get(stop))].map(([part, own]) =>
    chainOf(own, stepsIn.get(part)!),
  );
  // A pair of teleports or doors is not worth offering.
  const ways = [...chains.flatMap((chain) => chain.ways), ...lists.map(wayAlong)].filter(
    ({ evidence, points }) => evidence !== 'against' || points.length > 2,
  );
  const spawns = ways.filter(({ points }) => !points[0]!.sameAs).length;
  return {
    ways: ways.map((way) => ({ ...way, name: nameOf(way, spawns) })),
    links: chains.flatMap((chain) => chain.links),
  };
}

function nameOf({ stops: [first], points }: Way<Stop>, spawns: number): string {
  if (points[0]!.sameAs) return `${first!.layer.name} branch`;
  return (spawns > 1 && first!.name) || first!.layer.name;
}

function graphAlong<S extends Stop>(stops: S[], steps: Pointer<S>[]): Graph<S> {
  return graphOf(
    stops,
    steps.map(({ from, to }) => [from, to]),
  );
}

/** The references become the path itself, so they are no properties of it. */
function pointOf({ middle, properties }: Stop, keys: ReadonlySet<string>): FoundPoint {
  return { ...middle, ...ifAny(Object.fromEntries(Object.entries(properties).filter(([key]) => !keys.has(key)))) };
}

function judged(
  stops: Stop[],
  steps: Pointer<Stop>[],
): Pick<Way<Stop>, 'evidence' | 'doubt' | 'orderedBy' | 'followed'> {
  const followed = new Set(steps.flatMap(({ key, field }) => [key, field]));
  const known = { followed, orderedBy: steps[0]!.field, doubt: steps.find(({ doubt }) => doubt)?.doubt };
  if (areScenery(stops)) return { ...known, evidence: 'against' };
  if (stops.some(isWaypoint) || steps.some(({ field }) => saysPath(field))) return { ...known, evidence: 'named' };
  const roles = new Set(stops.map(roleOf));
  const areBare = stops.every(({ kind, shape }) => kind === '' && shape === 'point');
  if (steps.some(isPlain) && (areBare || (roles.has('start') && roles.has('goal'))))
    return { ...known, evidence: 'shaped' };
  const doubt = 'no name in the map says that the objects that refer to one another are waypoints';
  return { ...known, doubt, evidence: steps.some(isPlain) || (areBare && stops.length > 2) ? 'weak' : 'against' };
}

/** A spawn or an enemy is where its list starts. An object that is called a path only holds the list. */
function wayAlong<S extends Stop>(list: Pointer<S>[]): Way<S> {
  const { from } = list[0]!;
  const isHolder = saysPath(from.kind || from.name) && roleOf(from) !== 'start' && from.kind !== list[0]!.to.kind;
  const all = [...(isHolder ? [] : [from]), ...list.map(({ to }) => to)];
  const closed = all.length > 2 && all[0] === all.at(-1);
  const stops = closed ? all.slice(0, -1) : all;
  const keys = new Set(list.map(({ key }) => key));
  return { name: '', stops, points: stops.map((stop) => pointOf(stop, keys)), closed, ...judged(stops, list) };
}

function chainOf<S extends Stop>(stops: S[], steps: Pointer<S>[]): Chains<S> {
  const stated = graphAlong(stops, steps);
  const spawn = stops.find((stop) => roleOf(stop) === 'start');
  const isTwoWay = edgesOf(stated).every(([from, to]) => stated.get(to)!.has(from));
  const end = stops.find((stop) => stated.get(stop)!.size === 1 && roleOf(stop) !== 'goal');
  const first = spawn ?? (isTwoWay ? end : undefined) ?? stops[0]!;
  const graph = isTwoWay ? awayFrom(stated, first) : stated;
  const entered = new Set(edgesOf(graph).map(([, to]) => to));
  const { walks, links } = walksOver(graph, [...stops.filter((stop) => !entered.has(stop)), first, ...stops]);

  const keys = new Set([
    ...steps.map(({ key }) => key),
    ...stops.flatMap(({ references }) => references.map(([key]) => key)),
  ]);
  const points = new Map(stops.map((stop) => [stop, pointOf(stop, keys)]));
  const shared = (stop: S | undefined): FoundPoint[] => (stop ? [{ ...stop.middle, sameAs: points.get(stop)! }] : []);
  const verdict = judged(stops, steps);
  const doubt = isTwoWay
    ? `its references run both ways, so it is taken to start from ${titleOf(first)}`
    : verdict.doubt;
  return {
    ways: walks.map(({ nodes, fork, merge, closed }) => ({
      ...verdict,
      doubt,
      name: '',
      stops: nodes,
      points: [...shared(fork), ...nodes.map((stop) => points.get(stop)!), ...shared(merge)],
      closed,
    })),
    links: links.map(([from, to]) => [points.get(from)!, points.get(to)!]),
  };
}
