import { distance } from '../../level/geometry.ts';
import { KINDS } from '../../level/kinds/index.ts';
import { isSlot } from '../../level/markers.ts';
import type { Marker } from '../../level/schema.ts';
import type { FoundMarker, Survey } from '../import/survey.ts';
import { countsOf, groupsByKey } from '../collections.ts';
import { isWithinRounding, placeKey } from './likeness.ts';
import { pairInOrder, type Order } from './markerOrder.ts';
import { pairByKey } from './pairing.ts';
import { deletedLast, fromTheMap, hasGap } from './provenance.ts';

export type Looks = Omit<Marker, 'id'>;

export interface MarkerClues extends Pick<Survey, 'objectIds'> {
  /** From the last update, if it left a record: each marker's object, and whether the marker is still where it was put. */
  recorded: ReadonlyMap<string, { source: string; isUnmoved: boolean }> | undefined;
  /** The id of the newest object that is a path of the level. */
  newestPath: number;
  /** Whether a tower or a plan's step stands on it. */
  isInUse: (marker: Marker) => boolean;
}

export interface MarkerMatch {
  pairs: Map<Marker, FoundMarker>;
  /** Those of the pairs that are only likely. */
  guessed: Set<Marker>;
  /** Possible pairs that lie too far apart to act on. */
  unsure: Map<Marker, FoundMarker>;
  /** The markers that came from the map. */
  known: Set<Marker>;
}

/** In cells. No tower is carried farther on a guess. */
const NEAR = 3;
const MOST_IN_ORDER = 1000;

const sizeKey = ({ width, height }: Looks): string => placeKey({ x: width, y: height });
const looksKey = (marker: Looks): string => JSON.stringify([marker.kind, marker.name, sizeKey(marker)]);
const spotKey = (marker: Looks): string => JSON.stringify([marker.kind, marker.name, placeKey(marker)]);
const nearness = (old: Looks, found: Looks): number => 1 / (1 + distance(old, found) ** 2);
const isNear = (old: Looks, found: Looks): boolean => distance(old, found) <= NEAR;
/** Just what the editor draws. */
const isPlain = ({ name, width, height }: Looks): boolean => name === '' && width === 0 && height === 0;
const rises = (numbers: number[]): boolean => numbers.every((number, i) => i === 0 || number > numbers[i - 1]!);

function uniqueNames(markers: Looks[]): Set<string> {
  const counts = countsOf(markers.map(({ name }) => name));
  return new Set([...counts.keys()].filter((name) => name !== '' && counts.get(name) === 1));
}

/** Pairs markers that look the same. Gives the imported ones that their order shows to be deleted. */
function matchByOrder(olds: Marker[], founds: FoundMarker[], match: MarkerMatch, clues: MarkerClues): Set<Marker> {
  const { pairs } = match;
  const indexes = new Map(founds.map((found, i) => [found, i]));
  const serialOf = (found: FoundMarker): number => (clues.objectIds ? Number(found.source) : indexes.get(found)!);
  const stayed = new Map(pairs);
  pairByKey(stayed, [olds, founds], [spotKey, spotKey], nearness);
  const newest = [...stayed.values()].reduce((most, found) => Math.max(most, serialOf(found)), clues.newestPath);
  const imported = fromTheMap(olds, KINDS.marker.idPrefix, (marker) => stayed.has(marker));
  const order: Order = {
    isOld: (found) => serialOf(found) < newest,
    hasGap: (a, b) => !clues.objectIds || hasGap(clues.objectIds, a ? serialOf(a) : 0, b && serialOf(b)),
    isImported: (marker) => imported.has(marker),
  };

  const [taken, placed] = [new Set(pairs.values()), new Set(stayed.values())];
  const free = founds.filter((found) => !taken.has(found));
  const theirs = groupsByKey(free, looksKey);
  const deleted = new Set<Marker>();
  const unpaired = olds.filter((old) => !pairs.has(old));
  for (const [looks, own] of groupsByKey(unpaired, looksKey)) {
    const others = theirs.get(looks) ?? [];
    const isOpen = own.some((old) => !stayed.has(old)) && others.some((found) => !placed.has(found));
    const anchors = own.flatMap((old) => stayed.get(old) ?? []);
    const isInOrder = rises(others.map(serialOf)) && rises(anchors.map(serialOf));
    if (!isOpen || !isInOrder || Math.max(own.length, others.length) > MOST_IN_ORDER) continue;
    for (const { old, found, isSure, isInStep } of pairInOrder(own, others, order)) {
      const mayGoFar = isInStep && !clues.isInUse(old) && (!isPlain(old) || anchors.length > 0);
      if (isSure || isNear(old, found) || mayGoFar) pairs.set(old, found);
      else match.unsure.set(old, found);
      if (!isSure) match.guessed.add(old);
    }
    for (const old of own) if (!pairs.has(old) && imported.has(old)) deleted.add(old);
  }
  return deleted;
}

/** Tells which marker of the map each of the level's is, by the surest signs first. */
export function matchMarkers(olds: Marker[], founds: FoundMarker[], clues: MarkerClues): MarkerMatch {
  const match: MarkerMatch = { pairs: new Map(), guessed: new Set(), unsure: new Map(), known: new Set() };
  const { pairs, guessed } = match;
  const { recorded } = clues;
  type Key = (marker: Looks) => string | undefined;
  const pairBy = (key: Key, score: (old: Marker, found: FoundMarker) => number = nearness): void =>
    pairByKey<Marker, FoundMarker>(pairs, [olds, founds], [key, key], score);
  const pairBySource = (may: (old: Marker, found: FoundMarker) => boolean): void =>
    pairByKey(pairs, [olds, founds], [({ id }) => recorded?.get(id)?.source, ({ source }) => source], (old, found) =>
      Number(may(old, found)),
    );
  const isRecorded = ({ id }: Marker): boolean => recorded?.get(id)?.isUnmoved ?? false;
  const [ownNames, mapNames] = [uniqueNames(olds), uniqueNames(founds)];

  pairByKey(pairs, [olds, founds], [({ id }) => id, ({ id }) => id], nearness);
  pairBy(({ name }) => (ownNames.has(name) && mapNames.has(name) ? name : undefined));
  pairBySource(isRecorded);
  const deleted = recorded ? new Set<Marker>() : matchByOrder(olds, founds, match, clues);
  pairBy(spotKey);
  const isStill = (marker: Marker): boolean => !guessed.has(marker) && pairs.get(marker)?.name === marker.name;
  const imported = fromTheMap(olds, KINDS.marker.idPrefix, isStill);
  pairBy((marker) => `${marker.kind} ${placeKey(marker)}`);
  pairBy((marker) => `${sizeKey(marker)} ${placeKey(marker)}`);

  const settled = new Set(pairs.keys());
  pairBySource((old, found) => isNear(old, found) || !clues.isInUse(old));
  if (!recorded) {
    const ifLikely = (old: Marker, found: Looks, isLikely: boolean): number =>
      isLikely && !deleted.has(old) ? nearness(old, found) : 0;
    const reach = (old: Marker): number => (clues.isInUse(old) ? NEAR : Math.max(NEAR, old.width, old.height));
    pairBy(
      ({ kind, name }) => `${kind} ${name}`,
      (old, found) => ifLikely(old, found, distance(old, found) <= reach(old)),
    );
    // The designer may have given it another name or kind, and the artist another place.
    pairBy(sizeKey, (old, found) => {
      const isRenamed = old.kind === found.kind && old.name !== '' && !imported.has(old);
      return ifLikely(old, found, (isRenamed || (old.name === found.name && isSlot(old))) && isNear(old, found));
    });
  }
  for (const old of pairs.keys()) if (!settled.has(old)) guessed.add(old);

  const kindKey = (marker: Looks): string => `${marker.kind} ${sizeKey(marker)}`;
  const kinds = new Set([...pairs.values()].map(kindKey));
  const serials = new Map([...pairs].map(([old, { source }]) => [old, Number(source)]));
  const last = recorded ? [] : deletedLast(olds, KINDS.marker.idPrefix, serials, clues.objectIds);
  // A slot drawn like the map's looks just the same, so the map must have lost as many objects there and no more.
  const beyond = (serials.get(olds[olds.length - last.length - 1]!) ?? NaN) + last.length + 1;
  const isExact = clues.objectIds?.next === beyond || clues.objectIds?.used.has(beyond);
  match.known = new Set([
    ...olds.filter(isRecorded),
    // A nameless point's id alone is too little to take a tower's slot away.
    ...[...imported]
      .filter(({ id }) => !recorded || recorded.has(id))
      .filter((old) => deleted.has(old) || !isPlain(old) || !clues.isInUse(old)),
    ...last.filter((old) => isExact && !isPlain(old) && kinds.has(kindKey(old))),
  ]);
  for (const [old, found] of pairs) if (isWithinRounding(old, found)) guessed.delete(old);
  return match;
}
