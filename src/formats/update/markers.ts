import { KINDS } from '../../level/kinds/index.ts';
import { isSlot } from '../../level/markers.ts';
import { placeOf, slotAt } from '../../level/planTowers.ts';
import type { Level, Marker } from '../../level/schema.ts';
import { counted, quote } from '../../level/wording.ts';
import { markersFrom } from '../import/markersFrom.ts';
import type { FoundMarker } from '../import/survey.ts';
import { inWords, keptNote, placeText, sentence, type Account } from './account.ts';
import { isWithinRounding, ROUNDING } from './likeness.ts';
import { matchMarkers, type Looks, type MarkerClues, type MarkerMatch } from './matchMarkers.ts';
import { withNewProperties } from './properties.ts';
import { addedIds } from './provenance.ts';
import type { MapRecord } from './record.ts';

const recordedPlace = (cells: number): number => Number(cells.toFixed(3));

function titleOf(marker: Looks, preposition = 'at'): string {
  const noun = isSlot(marker) ? 'slot' : marker.name || !marker.kind ? 'marker' : `${marker.kind} marker`;
  return `the ${noun}${marker.name && ` ${quote(marker.name)}`} ${preposition} ${placeText(marker)}`;
}

export function someMarkers(markers: Looks[]): string {
  if (markers.length <= 2) return inWords(markers.map((marker) => titleOf(marker)));
  return `${counted(markers.length, markers.every(isSlot) ? 'slot' : 'marker')}, at ${inWords(markers.map(placeText))}`;
}

function tellOfGuesses({ pairs, guessed, unsure }: MarkerMatch, kept: ReadonlySet<Marker>, account: Account): void {
  const guesses = [...pairs].filter(([old]) => guessed.has(old));
  if (guesses.length > 0) {
    const moves = inWords(guesses.map(([old, found]) => `${titleOf(old)} is the one now at ${placeText(found)}`));
    account.notes.push(`It is a guess that ${moves}.`);
  }
  for (const [old, found] of unsure) {
    if (!kept.has(old)) continue;
    const text = `${titleOf(old)} may be the one now at ${placeText(found)}. That is too far to move it on a guess.`;
    account.notes.push(sentence(text));
  }
}

export interface UpdatedMarkers {
  level: Level;
  /** The titles of those that stay unless they are pruned. */
  doubted: string[];
  record: MapRecord['markers'];
}

/** Gives the level's markers the places and sizes that they have in the map, and adds those that are new there. */
export function updateMarkers(
  level: Level,
  founds: FoundMarker[],
  { prune, mayRemove, ...clues }: { prune: boolean; mayRemove: boolean } & Omit<MarkerClues, 'isInUse'>,
  account: Account,
): UpdatedMarkers {
  const olds = level.markers ?? [];
  const steps = (level.plans ?? []).flatMap((plan) => plan.steps.flatMap((step) => placeOf(step) ?? []));
  const inUse = new Set([...level.towers, ...steps].map((place) => slotAt(level, place)));
  const match = matchMarkers(olds, founds, { ...clues, isInUse: (marker) => inUse.has(marker) });
  const { pairs, known } = match;
  const strays = olds.filter((marker) => !pairs.has(marker));
  const doubted = strays.filter((marker) => !mayRemove || !known.has(marker));
  const kept = new Set(prune ? [] : doubted);
  const removed = strays.filter((marker) => !kept.has(marker));

  const [moved, resized] = [new Array<string>(), new Array<Marker>()];
  const updated = olds.flatMap((old) => {
    const found = pairs.get(old);
    if (!found) return kept.has(old) ? old : [];
    const { x, y, width, height } = found;
    let now = isWithinRounding(old, found) ? old : { ...old, x, y };
    if (now !== old) moved.push(`${titleOf(old, 'from')} to ${placeText(found)}`);
    if (Math.hypot(width - old.width, height - old.height) >= ROUNDING) resized.push((now = { ...now, width, height }));
    return withNewProperties(now, found.properties, sentence(titleOf(now)), account);
  });
  const matched = new Set(pairs.values());
  const nextId = addedIds(
    KINDS.marker.idPrefix,
    olds.map(({ id }) => id),
  );
  const fresh = founds.filter((found) => !matched.has(found));
  const added = markersFrom(fresh).map((marker) => ({
    ...marker,
    id: nextId(),
  }));

  if (moved.length > 0) account.changes.push(`Moves ${inWords(moved)}.`);
  if (resized.length > 0) account.changes.push(`Resizes ${someMarkers(resized)}.`);
  if (added.length > 0) account.changes.push(`Adds ${someMarkers(added)}.`);
  if (removed.length > 0) account.changes.push(`Removes ${someMarkers(removed)}.`);
  tellOfGuesses(match, kept, account);
  if (kept.size > 0) account.notes.push(keptNote(someMarkers([...kept]), kept.size));
  const markers = [...updated, ...added];
  const isSame = markers.length === olds.length && markers.every((marker, i) => marker === olds[i]);
  const sources = new Map([
    ...[...kept].map(
      ({ id }) => [id, clues.recorded?.get(id)?.isUnmoved ? clues.recorded.get(id)!.source : undefined] as const,
    ),
    ...[...pairs].map(([{ id }, { source }]) => [id, source] as const),
    ...added.map(({ id }, i) => [id, fresh[i]!.source] as const),
  ]);
  const entries = markers.flatMap(({ id, x, y }): [string, [string, number, number]][] => {
    const source = sources.get(id);
    return source ? [[id, [source, recordedPlace(x), recordedPlace(y)]]] : [];
  });
  return {
    level: isSame ? level : { ...level, version: 2, markers },
    doubted: doubted.map((marker) => titleOf(marker)),
    // A map whose objects have no ids leaves nothing to go by.
    record: founds.every(({ source }) => source) ? Object.fromEntries(entries) : undefined,
  };
}
