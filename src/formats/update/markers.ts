import { distance } from '../../level/geometry.ts';
import { KINDS } from '../../level/kinds/index.ts';
import { isSlot } from '../../level/markers.ts';
import { placeOf, slotAt } from '../../level/planTowers.ts';
import type { Level, Marker } from '../../level/schema.ts';
import { counted, quote } from '../../level/wording.ts';
import { markersFrom } from '../import/markersFrom.ts';
import type { FoundMarker } from '../import/survey.ts';
import { agree, inWords, placeText, type Account } from './account.ts';
import { isSamePlace, placeKey, ROUNDING } from './likeness.ts';
import { pairByKey } from './pairing.ts';
import { withNewProperties } from './properties.ts';
import { addedIds, fromTheMap } from './provenance.ts';

type Looks = Omit<Marker, 'id'>;

/** In cells. A nameless point that may have been drawn in Marchline is not taken for one of the map's farther off. */
const NEAR = 3;

const sizeKey = ({ width, height }: Looks): string => placeKey({ x: width, y: height });
const isPlain = ({ name, width, height }: Looks): boolean => name === '' && width === 0 && height === 0;

function titleOf(marker: Looks, preposition = 'at'): string {
  const noun = isSlot(marker) ? 'slot' : marker.name || !marker.kind ? 'marker' : `${marker.kind} marker`;
  return `the ${noun}${marker.name && ` ${quote(marker.name)}`} ${preposition} ${placeText(marker)}`;
}

function some(markers: Looks[]): string {
  if (markers.length <= 2) return inWords(markers.map((marker) => titleOf(marker)));
  return `${counted(markers.length, markers.every(isSlot) ? 'slot' : 'marker')}, at ${inWords(markers.map(placeText))}`;
}

function matchMarkers(olds: Marker[], founds: FoundMarker[]): { pairs: Map<Marker, FoundMarker>; known: Set<Marker> } {
  const pairs = new Map<Marker, FoundMarker>();
  const nearness = (old: Looks, found: Looks): number => 1 / (1 + distance(old, found) ** 2);
  const pairBy = (
    key: (marker: Looks) => string | undefined,
    score: (old: Marker, found: Looks) => number = nearness,
  ): void => pairByKey<Marker, FoundMarker>(pairs, [olds, founds], [key, key], score);
  const uniqueNames = (markers: Looks[]): Set<string> => {
    const [once, again] = [new Set<string>(), new Set([''])];
    for (const { name } of markers) (once.has(name) ? again : once).add(name);
    return new Set([...once].filter((name) => !again.has(name)));
  };
  const [ownNames, mapNames] = [uniqueNames(olds), uniqueNames(founds)];

  pairByKey(pairs, [olds, founds], [({ id }) => id, ({ id }) => id], nearness);
  pairBy((marker) => JSON.stringify([marker.kind, marker.name, placeKey(marker)]));
  pairBy(({ name }) => (ownNames.has(name) && mapNames.has(name) ? name : undefined));
  const sure = new Set(pairs.keys());
  pairBy((marker) => `${marker.kind} ${placeKey(marker)}`);
  pairBy((marker) => `${sizeKey(marker)} ${placeKey(marker)}`);
  const known = fromTheMap(olds, KINDS.marker.idPrefix, (marker) => sure.has(marker));
  pairBy(
    ({ kind, name }) => `${kind} ${name}`,
    (old, found) => {
      const isAlike = sizeKey(old) === sizeKey(found) && (!isPlain(old) || known.has(old));
      return isAlike || distance(old, found) <= Math.max(NEAR, old.width, old.height) ? nearness(old, found) : 0;
    },
  );
  // The designer may have given it another name or kind, and the artist another place.
  pairBy(sizeKey, (old, found) => {
    const isAlike =
      (old.kind === found.kind && old.name !== '' && !known.has(old)) || (old.name === found.name && isSlot(old));
    return isAlike && distance(old, found) <= NEAR ? nearness(old, found) : 0;
  });
  const isStill = (marker: Marker): boolean => pairs.get(marker)?.name === marker.name;
  return { pairs, known: fromTheMap(olds, KINDS.marker.idPrefix, isStill) };
}

/** Gives the level's markers the places and sizes that they have in the map, and adds those that are new there. */
export function updateMarkers(
  level: Level,
  founds: FoundMarker[],
  { prune, mayRemove }: { prune: boolean; mayRemove: boolean },
  account: Account,
): { level: Level; doubted: number } {
  const olds = level.markers ?? [];
  const { pairs, known } = matchMarkers(olds, founds);
  const steps = (level.plans ?? []).flatMap((plan) => plan.steps.flatMap((step) => placeOf(step) ?? []));
  const inUse = new Set([...level.towers, ...steps].map((place) => slotAt(level, place)));
  const strays = olds.filter((marker) => !pairs.has(marker));
  // A nameless point is just what the editor draws, so its id alone is too little to take a tower's slot away.
  const doubted = strays.filter((marker) => !mayRemove || !known.has(marker) || (isPlain(marker) && inUse.has(marker)));
  const kept = new Set(prune ? [] : doubted);
  const removed = strays.filter((marker) => !kept.has(marker));

  const [moved, resized] = [new Array<string>(), new Array<Marker>()];
  const updated = olds.flatMap((old) => {
    const found = pairs.get(old);
    if (!found) return kept.has(old) ? old : [];
    const { x, y, width, height } = found;
    let now = isSamePlace(old, found) ? old : { ...old, x, y };
    if (now !== old) moved.push(`${titleOf(old, 'from')} to ${placeText(found)}`);
    if (Math.hypot(width - old.width, height - old.height) >= ROUNDING) resized.push((now = { ...now, width, height }));
    return withNewProperties(now, found.properties, `T${titleOf(now).slice(1)}`, account);
  });
  const matched = new Set(pairs.values());
  const nextId = addedIds(
    KINDS.marker.idPrefix,
    olds.map(({ id }) => id),
  );
  const added = markersFrom(founds.filter((found) => !matched.has(found))).map((marker) => ({
    ...marker,
    id: nextId(),
  }));

  if (moved.length > 0) account.changes.push(`Moves ${inWords(moved)}.`);
  if (resized.length > 0) account.changes.push(`Resizes ${some(resized)}.`);
  if (added.length > 0) account.changes.push(`Adds ${some(added)}.`);
  if (removed.length > 0) account.changes.push(`Removes ${some(removed)}.`);
  if (kept.size > 0) {
    const they = agree(kept.size, 'It stays, as it', 'They stay, as they');
    account.notes.push(`The map does not have ${some([...kept])}. ${they} may have been drawn in Marchline.`);
  }
  const markers = [...updated, ...added];
  const isSame = markers.length === olds.length && markers.every((marker, i) => marker === olds[i]);
  return { level: isSame ? level : { ...level, version: 2, markers }, doubted: doubted.length };
}
