import * as z from 'zod';
import type { Level } from '../../level/schema.ts';
import { LEFT_OUT, noteIn } from '../notes.ts';
import type { Choices } from './choices.ts';
import { isMap, type Survey } from './survey.ts';

export function leftOutOf({ properties }: Level): string[] {
  return noteIn(properties?.[LEFT_OUT], z.array(z.string())) ?? [];
}

/** The names of a map's paths that these choices leave out, and that an update would take for new. */
export function pathsLeftOut(survey: Survey, choices: Choices): string[] {
  const taken = new Set(choices.paths.map(({ index }) => index));
  return survey.paths.flatMap(({ name, likely }, index) => (isMap(survey) && likely && !taken.has(index) ? name : []));
}

/** Nothing else would tell a path that was left out from one that was added to the map since. */
export function withLeftOut(level: Level, names: readonly string[]): Level {
  const { [LEFT_OUT]: noted, ...others } = level.properties ?? {};
  const note = names.length > 0 ? JSON.stringify(names) : undefined;
  if (note === noted) return level;
  const properties = { ...others, ...(note && { [LEFT_OUT]: note }) };
  return { ...level, properties: Object.keys(properties).length > 0 ? properties : undefined };
}
