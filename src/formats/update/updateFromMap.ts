import type { Level } from '../../level/schema.ts';
import { composeArt, type ComposedArt } from '../art/composeArt.ts';
import type { ImageCodec } from '../art/pixels.ts';
import { isMap, type Survey } from '../import/survey.ts';
import { surveyFile } from '../import/surveyFile.ts';
import { listing, quote, type Message } from '../message.ts';
import { Refusal } from '../read/report.ts';
import { fitOf } from './fit.ts';
import { RELATED, updateLevel, type Update, type UpdateChoices } from './updateLevel.ts';

export interface MapSource {
  fileName: string;
  bytes: Uint8Array;
  companions: ReadonlyMap<string, Uint8Array>;
}

/** A map as far as it concerns one level. */
export interface ReadMap {
  survey: Survey;
  /** Left out where the art is not wanted. */
  art?: ComposedArt;
}

export interface Refused {
  errors: Message[];
}

/** Each costs a reading of the whole project. */
const MOST_PARTS_TRIED = 64;

const refusal = (text: string): Refused => ({ errors: [{ severity: 'error', text }] });

export function resemblanceOf(level: Level, survey: Survey): number {
  return fitOf(level, survey, survey.grid ?? level.grid).resemblance ?? 0;
}

/** In a project of several levels: the one of the level's name, unless it is nothing like it and another is. */
function likeliestPart(level: Level, first: Survey, surveyOf: (part: number) => Survey | undefined): number {
  const names = first.parts?.names ?? [];
  const named = names.flatMap((name, part) => (name.split('/').at(-1) === level.name ? part : []));
  const scored = (part: number): { part: number; score: number } => {
    const survey = surveyOf(part);
    return { part, score: survey ? resemblanceOf(level, survey) : 0 };
  };
  const best = (parts: number[]): { part: number; score: number } =>
    parts.map(scored).reduce((a, b) => (b.score > a.score ? b : a));
  if (names.length < 2) return 0;
  const namesake = named.length > 0 ? best(named) : undefined;
  // A level whose own file is broken must not be updated from its neighbour.
  if (namesake && (namesake.score >= RELATED || !surveyOf(namesake.part))) return namesake.part;
  const alike = best([first.parts!.chosen, ...names.keys()].slice(0, MOST_PARTS_TRIED));
  return namesake && alike.score < 2 * RELATED ? namesake.part : alike.part;
}

/** Reads the map, or in an LDtk project the level `part`, or else the one that `level` came from. */
export async function readMap(
  level: Level,
  { fileName, bytes, companions }: MapSource,
  codec: ImageCodec | undefined,
  part?: number,
): Promise<ReadMap | Refused> {
  const read = (index?: number): ReturnType<typeof surveyFile> =>
    surveyFile(bytes, { fileName, companions, part: index });
  let result = read(part);
  const first = result.survey;
  if (first?.parts && part === undefined) {
    const chosen = likeliestPart(level, first, (index) => (index === first.parts!.chosen ? first : read(index).survey));
    if (chosen !== first.parts.chosen) result = read(chosen);
  }
  const { survey, messages } = result;
  if (!survey) return { errors: messages.filter(({ severity }) => severity === 'error') };
  if (!isMap(survey)) return refusal('This is not a Tiled or LDtk map.');
  return { survey, art: codec && (await composeArt(survey, companions, codec, level.background)) };
}

/** Art is taken whole or not at all. */
export function updateFromMap(level: Level, { survey, art }: ReadMap, choices: UpdateChoices): Update | Refused {
  const names = survey.paths.map(({ name }) => name);
  const unknown = [...(choices.paths?.keys() ?? [])].find((name) => !names.includes(name));
  if (unknown !== undefined)
    return refusal(`The map has no path named ${quote(unknown)}. It has ${listing(names) || 'no paths'}.`);
  try {
    const faults = art?.faults ?? [];
    const update = updateLevel(level, survey, choices, faults.length > 0 ? undefined : art?.background);
    const consequence = level.background ? 'The background stays as it is.' : 'The art is left out.';
    if (faults.length > 0) update.notes.push([...faults, consequence].join(' '));
    return update;
  } catch (error) {
    if (error instanceof Refusal) return refusal(error.message);
    throw error;
  }
}
