import { groupBy, groupsByKey } from '../collections.ts';
import { saysNeighbour, saysPath } from '../import/vocabulary.ts';
import { quote } from '../message.ts';
import { orderKeyOf } from './order.ts';
import { naturalOrder, titleOf, type Stop, type WarnAt } from './stop.ts';

/** One stop's reference to another. */
export interface Pointer<S extends Stop> {
  from: S;
  to: S;
  /** The property, and its name without the number that a list's item has. */
  key: string;
  field: string;
  doubt?: string | undefined;
}

type Written<S extends Stop> = [from: S, key: string, value: string];
type Lookup<S extends Stop> = (from: S, value: string) => S | undefined;

const NOTHING = /^(|0|-1|none|null|nil)$/i;

/** Every reference that leads to a stop. Warns of those that should lead along a path, and lead nowhere. */
export function pointersOf<S extends Stop>(stops: S[], warn: WarnAt<S>): Pointer<S>[] {
  const byId = lookupBy(stops, ({ id }) => id, false);
  const marked = stops.flatMap((from) => from.references.map(([key, id]): Written<S> => [from, key, id]));
  const plain = stops.flatMap(plainReferences);
  const { lookup, doubt } = plain.length > 0 ? meaningOf(plain, stops, byId) : {};

  const follow = (written: Written<S>[], find: Lookup<S>, unsure?: string): Pointer<S>[] =>
    written.flatMap(([from, key, value]) => {
      const to = find(from, value);
      if (!to && !NOTHING.test(value) && (saysNeighbour(key) || saysPath(key)))
        warn(
          from,
          `The ${quote(key)} of ${titleOf(from)} refers to no object of this level, so the path breaks there.`,
        );
      const field = key.slice(0, 100).replace(/[\s_.#-]*\d+$/, '');
      return to && to !== from ? [{ from, to, key, field, doubt: unsure }] : [];
    });
  const pointers = [...follow(marked, byId), ...(lookup ? follow(plain, lookup, doubt) : [])];
  // A stop's first reference goes on with its path, and the others branch off.
  const rank = ({ field }: Pointer<S>): number => (/^next$/i.test(field) ? 0 : 1);
  return groupBy(pointers, ({ from }) => from).flatMap((own) =>
    own.toSorted((a, b) => rank(a) - rank(b) || naturalOrder(a.key, b.key)),
  );
}

/** Before Tiled had references, and often since, `next` held a name or a number, or several with commas. */
function plainReferences<S extends Stop>(from: S): Written<S>[] {
  const marked = new Set(from.references.map(([key]) => key));
  return Object.entries(from.properties)
    .filter(([key, value]) => !marked.has(key) && typeof value !== 'boolean' && saysNeighbour(key))
    .flatMap(([key, value]) =>
      String(value)
        .split(/[,;|]/)
        .map((part): Written<S> => [from, key, part.trim()]),
    );
}

/** Whether such values are names, numbers of the order or ids: whichever most of them are. */
function meaningOf<S extends Stop>(
  written: Written<S>[],
  stops: S[],
  byId: Lookup<S>,
): { lookup?: Lookup<S>; doubt?: string | undefined } {
  const key = orderKeyOf(stops);
  const lookups = [
    lookupBy(stops, ({ name }) => name, true),
    lookupBy(stops, ({ properties }) => (key === undefined ? '' : String(properties[key] ?? '')), true),
    byId,
  ];
  const [best, second] = lookups
    .map((lookup) => ({ lookup, found: written.map(([from, , value]) => lookup(from, value)) }))
    .map((reading) => ({ ...reading, count: reading.found.filter(Boolean).length }))
    .toSorted((a, b) => b.count - a.count);
  if (best!.count === 0) return {};
  const isAmbiguous = second!.count === best!.count && second!.found.some((stop, i) => stop !== best!.found[i]);
  const doubt = `${quote(written[0]![1])} could also hold the objects' ids, which would give another order`;
  return { lookup: best!.lookup, doubt: isAmbiguous ? doubt : undefined };
}

/** A value that several stops have leads to none of them, unless only one is on the asking stop's layer. */
function lookupBy<S extends Stop>(stops: S[], valueOf: (stop: S) => string, prefersLayer: boolean): Lookup<S> {
  const index = (some: S[]): Map<string, S | undefined> =>
    new Map([...groupsByKey(some, valueOf)].map(([value, [first, other]]) => [value, other ? undefined : first]));
  const known = stops.filter((stop) => valueOf(stop) !== '');
  const anywhere = index(known);
  const layers = prefersLayer ? groupBy(known, ({ layer }) => layer) : [];
  const onLayer = new Map(layers.map((some) => [some[0]!.layer, index(some)]));
  return (from, value) => onLayer.get(from.layer)?.get(value) ?? anywhere.get(value);
}
