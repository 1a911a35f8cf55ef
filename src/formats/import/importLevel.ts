import type { Level } from '../../level/schema.ts';
import { quote, listing, type Message } from '../message.ts';
import { isLevelFile } from '../read/isLevelFile.ts';
import { readLevel } from '../read/readLevel.ts';
import { defaultChoices, type Choices } from './choices.ts';
import { companionsAmong } from './companions.ts';
import { baseName } from './fileNames.ts';
import { pathsLeftOut } from './leftOut.ts';
import { levelFrom } from './levelFrom.ts';
import { otherMarkers, surveyMessages } from './markersFrom.ts';
import type { MapSize, Survey, Units } from './survey.ts';
import { surveyFile } from './surveyFile.ts';

export interface ImportOptions {
  /** Names the level where the file does not. */
  fileName?: string | undefined;
  /** The names of the paths to take, in order, and of the level in a file that holds several. */
  pick?: readonly string[] | undefined;
  /** What the points are in, where the format does not settle it. Guessed when left out. */
  units?: Units | undefined;
  /** Whether the points' y runs up. When left out, it does only if the file says so. */
  yUp?: boolean | undefined;
  /** The map's size, which fractions and y-up are measured by. By default, the one that the file states. */
  mapSize?: MapSize | undefined;
  /** For pixels: whether a point is the middle of a sprite, the default, or its top-left corner. */
  origin?: 'centre' | 'top-left' | undefined;
  /** Pixels a cell. For a scene in world units, the units a cell, unless `units` is given too. */
  tileSize?: number | undefined;
  /** Brings a Tiled map's other objects, or an LDtk level's other entities, in as markers. */
  markers?: boolean | undefined;
  /** Files that this one refers to, such as LDtk's separate levels, by their paths from it or their bare names. */
  companions?: ReadonlyMap<string, Uint8Array> | undefined;
}

export interface ImportResult {
  /** Undefined when any message is an error. */
  level: Level | undefined;
  messages: Message[];
}

interface Imported extends ImportResult {
  survey: Survey | undefined;
  /** How many markers the `markers` option brings, or would. */
  otherObjects?: number;
  /** The names of a map's paths that were not picked. */
  leftOut?: string[];
}

/** Makes a level of any file that Marchline can read. A level file is read as it is. Never throws. */
export function importLevel(input: Uint8Array | string, options: ImportOptions = {}): ImportResult {
  const { level, messages } = isLevelFile(input) ? readLevel(input) : importForeign(input, matched(input, options));
  return { level, messages };
}

/** Also lists each of a map's companions under the path that the map has for it. */
function matched(input: Uint8Array | string, options: ImportOptions): ImportOptions {
  if (!options.companions) return options;
  const map = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  const found = companionsAmong(map, baseName(options.fileName ?? ''), options.companions);
  return { ...options, companions: new Map([...options.companions, ...found]) };
}

export function importForeign(input: Uint8Array | string, options: ImportOptions): Imported {
  const { survey, messages, pathNames } = surveyPicked(input, options);
  if (!survey) return { level: undefined, survey, messages };

  const names = survey.paths.map(({ name }) => name);
  const unknown = pathNames.find((name) => indexOfName(names, name) < 0);
  if (unknown !== undefined) {
    const known = [...(survey.parts?.names ?? []), ...names];
    const text = `There is nothing named ${quote(unknown)} to pick. The file has ${listing(known) || 'no paths'}.`;
    return { level: undefined, survey, messages: [...messages, { severity: 'error', text }] };
  }

  const defaults = defaultChoices(survey);
  const picked = [...new Set(pathNames.map((name) => indexOfName(names, name)))];
  const paths = picked.map((index) => ({ index, reversed: false, closed: survey.paths[index]!.closed }));
  const isWorld = survey.scene?.world !== undefined && options.units === undefined;
  const choices: Choices = {
    ...defaults,
    ...(paths.length > 0 && { paths, trace: false }),
    units: options.units ?? defaults.units,
    yUp: options.yUp ?? defaults.yUp,
    mapSize: options.mapSize,
    origin: options.origin ?? defaults.origin,
    tileSize: (isWorld ? undefined : options.tileSize) ?? defaults.tileSize,
    unitsPerCell: isWorld ? (options.tileSize ?? defaults.unitsPerCell) : undefined,
    markers: options.markers,
    given: { units: options.units !== undefined, tileSize: options.tileSize !== undefined },
  };
  const made = levelFrom(survey, choices);
  return {
    level: made.level,
    survey,
    otherObjects: otherMarkers(survey, choices).length,
    leftOut: pathsLeftOut(survey, choices),
    messages: [...surveyMessages(survey, choices), ...made.messages],
  };
}

/** Surveys the level that is picked. `pathNames` are the other picks. */
function surveyPicked(
  input: Uint8Array | string,
  { fileName, companions, pick = [] }: ImportOptions,
): Omit<Imported, 'level'> & { pathNames: readonly string[] } {
  const options = { ...(fileName !== undefined && { fileName }), ...(companions && { companions }) };
  const first = surveyFile(input, options);
  const parts = first.survey?.parts;
  const indexes = pick.map((name) => indexOfName(parts?.names ?? [], name));
  const at = indexes.findIndex((index) => index >= 0);
  if (!parts || at < 0) return { ...first, pathNames: pick };
  const part = indexes[at]!;
  if (indexes.some((index) => index >= 0 && index !== part)) {
    return { survey: undefined, messages: [{ severity: 'error', text: 'Pick one level at a time.' }], pathNames: [] };
  }
  const chosen = part === parts.chosen ? first : surveyFile(input, { ...options, part });
  return { ...chosen, pathNames: pick.toSpliced(at, 1) };
}

function indexOfName(names: readonly string[], name: string): number {
  const exact = names.indexOf(name);
  return exact >= 0 ? exact : names.findIndex((known) => known.toLowerCase() === name.toLowerCase());
}
