import type { Level } from '../../level/schema.ts';
import { counted } from '../../level/wording.ts';
import { groupBy } from '../collections.ts';
import { listing, type Warn } from '../message.ts';
import { holdsOnlySheets } from '../sheets/survey.ts';
import type { Choices } from './choices.ts';
import type { FoundPath, FoundMarker, Survey } from './survey.ts';

// What an import says of the paths that it doubts, and of all that it leaves out.

const MOST_CAVEATS = 8;
const NO_MAP = 'This is a sheet, not a map, so the level has no path. Import it into a level instead.';
const NO_LIKELY_PATH = 'Nothing in the file is a likely path, so the level has none. Pick a possible path to take it.';

/** A warning for each reason that some of these paths may be wrong. */
export function doubtsAbout(paths: FoundPath[]): string[] {
  const doubted = paths.filter(({ doubt }) => doubt);
  const guesses = groupBy(doubted, ({ doubt }) => doubt).map((alike) => {
    const names = listing(alike.map(({ name }) => name));
    const subject = alike.length > 1 ? `The paths ${names} are guesses` : `The path ${names} is a guess`;
    return `${subject}: ${alike[0]!.doubt}.`;
  });
  return [...guesses, ...[...new Set(paths.flatMap(({ caveats = [] }) => caveats))].slice(0, MOST_CAVEATS)];
}

export function sayLeftOut(survey: Survey, choices: Choices, level: Level, markers: FoundMarker[], warn: Warn): void {
  if (holdsOnlySheets(survey)) return warn(NO_MAP);
  const { paths, layers, parts } = survey;
  const taken = new Set([...choices.paths.map(({ index }) => index), ...markers.flatMap((marker) => marker.paths)]);
  const say = (what: string, all: { name: string }[], isTaken: (index: number) => boolean): void => {
    const names = all.filter((_, index) => !isTaken(index)).map(({ name }) => name);
    if (names.length > 0) warn(`Left out the ${what}${names.length > 1 ? 's' : ''} ${listing(names)}.`);
  };
  say('level', parts?.names.map((name) => ({ name })) ?? [], (index) => index === parts?.chosen);
  const versionOf = (index: number): number => paths[index]?.insteadOf ?? index;
  const versions = new Set([...taken].map(versionOf));
  say('possible path', paths, (index) => versions.has(versionOf(index)));
  if (layers[choices.layer]?.isMerged) warn('The tile layers were merged: each cell has its topmost visible tile.');
  else say('tile layer', layers, (index) => index === choices.layer || layers[index]!.isMerged === true);
  if (level.paths.length > 0) return;
  if (survey.scene && !paths.some(({ likely }) => likely))
    return warn(`${NO_LIKELY_PATH} ${survey.scene.advice ?? ''}`.trim());
  const advice = level.tiles ? 'Draw one, or say which tiles are road and trace it.' : 'Draw one in the editor.';
  warn(paths.length > 0 ? 'No path is chosen, so the level has none.' : `No path was found. ${advice}`);
}

export function sayMarkerLosses(markers: FoundMarker[], warn: Warn): void {
  const reshaped = markers.filter(({ isReshaped }) => isReshaped).length;
  if (reshaped > 0) {
    const shapes = counted(reshaped, 'ellipse, polygon or turned object', 'ellipses, polygons or turned objects');
    warn(`A marker is an upright rectangle, so the one around it stands for each of these: ${shapes}.`);
  }
  const lost = new Set(markers.flatMap(({ lostFields = [] }) => lostFields));
  if (lost.size > 0) warn(`Left out markers' fields that are not text, a number or a boolean: ${listing([...lost])}.`);
}
