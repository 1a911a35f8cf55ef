import { groupsByKey } from '../collections.ts';
import { saysNeighbour, saysPrevious, saysStart, saysStep } from '../import/vocabulary.ts';
import { listing, quote } from '../message.ts';
import { graphOf, partsOf, walksOver } from '../objects/graph.ts';
import { EVIDENCE, type Knot, type Line } from './lines.ts';
import type { SceneObject } from './objects.ts';
import { isSequence, knotOf, membersOf, sequencesIn, type Sequence } from './sequences.ts';
import { namesOtherThing, namesPath, namesRoute, namesWholeRoutes, saysOtherMover } from './words.ts';

// Where scripts refer to waypoints, the game walks them in that order, whatever their order as siblings.

interface Step {
  from: SceneObject;
  to: SceneObject;
  field: string;
}

export const listName = ({ name }: SceneObject, field: string): string =>
  namesRoute(name) ? name : `${name}.${field}`;

/** A script's list of objects. An entry is undefined where it names no object of the file. */
export function listedSequence(
  holder: SceneObject,
  field: string,
  entries: (SceneObject | undefined)[],
): Sequence | undefined {
  const members = entries.filter((entry) => entry !== undefined);
  const isPath =
    namesPath(holder.name, field) || members.every(({ name, role }) => role === 'point' && namesRoute(name));
  if (saysNeighbour(field) || (!isPath && !(saysStep(field) && !namesOtherThing(field)))) return undefined;
  // Parts of one prefab all lead to its root, and their own places are not in this file.
  if (new Set(members).size < Math.max(2, members.length / 2)) return undefined;
  if (namesWholeRoutes(field, members)) return undefined;
  const lost = entries.length - members.length;
  return {
    name: listName(holder, field),
    origin: `list ${field} of a script`,
    knots: members.map(knotOf),
    closed: false,
    evidence: isPath ? EVIDENCE.meantAsPath : EVIDENCE.guess,
    caveat:
      lost > 0 ? `Left out ${lost} of the entries of ${quote(field)}, which name no object of this file.` : undefined,
    members,
  };
}

/** The lines that objects hold, with those that they make by referring to one another and by being siblings. */
export function withSequences(held: Line[], root: SceneObject, objects: SceneObject[]): Line[] {
  const sequences = sequencesIn(root);
  const likely = sequences.filter(({ evidence }) => evidence > EVIDENCE.none);
  const steps = stepsAmong(objects);
  const joined = new Set(steps.flatMap(({ from, to }) => [from, to]));
  // A few references among many siblings do not take the place of their order.
  const unchained = likely.filter(
    ({ members }) => 2 * members.filter((one) => joined.has(one)).length <= members.length,
  );
  const bySiblings = new Set(unchained.flatMap(membersOf));
  const followed = steps.filter(({ from, to }) => !bySiblings.has(from) || !bySiblings.has(to));

  const stated = [...chainsAlong(followed, objects, likely), ...held];
  const best = new Map<SceneObject, number>();
  for (const line of stated)
    for (const member of membersOf(line)) best.set(member, Math.max(line.evidence, best.get(member) ?? 0));
  const givesWay = ({ members, evidence }: Sequence): boolean => members.some((one) => best.get(one)! >= evidence);
  const siblings = sequences.map((sequence) =>
    givesWay(sequence) ? { ...sequence, evidence: EVIDENCE.none } : sequence,
  );
  const fields = new Set(followed.map(({ field }) => field));
  return [...stated, ...siblings].map((line) => (isSequence(line) ? withLosses(line, fields) : line));
}

/** Each points the way that enemies walk. A `previous` counts only where no `next` says otherwise. */
function stepsAmong(objects: SceneObject[]): Step[] {
  const all = objects.flatMap((from) =>
    (from.script?.references ?? []).flatMap(([field, targets]) =>
      saysNeighbour(field) ? targets.flatMap((to) => (to && to !== from ? { from, to, field } : [])) : [],
    ),
  );
  const placed = all.filter(({ from, to }) => from.role !== 'other' && to.role !== 'other');
  const forward = placed.filter(({ field }) => !saysPrevious(field));
  const leadsOn = new Set(forward.map(({ from }) => from));
  const backward = placed.filter(({ field, to }) => saysPrevious(field) && !leadsOn.has(to));
  return [...forward, ...backward.map(({ from, to, field }) => ({ from: to, to: from, field }))];
}

function chainsAlong(steps: Step[], objects: SceneObject[], sequences: Sequence[]): Sequence[] {
  const sequenceOf = new Map(sequences.flatMap((sequence) => sequence.members.map((member) => [member, sequence])));
  const parents = new Map(objects.flatMap((parent) => parent.children.map((child) => [child, parent])));
  const joined = new Set(steps.flatMap(({ from, to }) => [from, to]));
  const entered = new Set(steps.map(({ to }) => to));
  const nodes = objects.filter((object) => joined.has(object));
  const graph = graphOf(
    nodes,
    steps.map(({ from, to }) => [from, to]),
  );
  const parts = partsOf(graph);
  const fieldIn = new Map(steps.toReversed().map(({ from, field }) => [parts.get(from), field]));

  return [...groupsByKey(nodes, (node) => parts.get(node))].flatMap(([part, own]) => {
    const field = fieldIn.get(part)!;
    const holder = parents.get(own.at(-1)!)?.name ?? '';
    const isNamed = namesRoute(field) || own.some((one) => sequenceOf.get(one)?.evidence === EVIDENCE.meantAsPath);
    const isPlausible = own.length > 2 && own.every(({ name, role }) => role !== 'widget' && !namesOtherThing(name));
    if (!isNamed && !isPlausible) return [];
    const evidence = saysOtherMover(holder) ? EVIDENCE.none : isNamed ? EVIDENCE.meantAsPath : EVIDENCE.guess;

    const firsts = [...own.filter((one) => !entered.has(one)), ...own.filter(({ name }) => saysStart(name)), ...own];
    const { walks, links } = walksOver(graph, firsts);
    const knots = new Map(own.map((one) => [one, knotOf(one)]));
    const shared = (one?: SceneObject): Knot[] => (one ? [{ at: one.at, sameAs: knots.get(one) }] : []);
    return walks.map(({ nodes: members, fork, merge, closed }, i) => ({
      name: `${sequenceOf.get(members[0]!)?.name ?? (holder || 'Path')}${fork ? ' branch' : ''}`,
      origin: `objects joined by ${field}`,
      knots: [...shared(fork), ...members.map((one) => knots.get(one)!), ...shared(merge)],
      links: i === 0 ? links.map(([from, to]): [Knot, Knot] => [knots.get(from)!, knots.get(to)!]) : [],
      closed,
      evidence,
      members,
    }));
  });
}

/** Tells of the fields of its waypoints' scripts that become neither the path nor properties. */
function withLosses(sequence: Sequence, followed: ReadonlySet<string>): Sequence {
  const lost = sequence.members.flatMap(({ script }) => [
    ...(script?.others ?? []),
    ...(script?.references ?? []).flatMap(([field, to]) =>
      (followed.has(field) || (saysPrevious(field) && followed.size > 0)) && !to.includes(undefined) ? [] : field,
    ),
  ]);
  if (lost.length === 0) return sequence;
  const loss = `Left out these fields of waypoints of ${quote(sequence.name)}, as references that are not followed or values that are not plain: ${listing([...new Set(lost)])}.`;
  return { ...sequence, caveat: [sequence.caveat, loss].filter(Boolean).join(' ') };
}
