import * as z from 'zod';
import type { Level } from '../../level/schema.ts';

/** A property of the level: the names of its map's paths that the designer does not want, as a JSON list. */
const LEFT_OUT = 'marchline:leftOut';

export function leftOutOf({ properties }: Level): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(String(properties?.[LEFT_OUT])));
  } catch {
    return [];
  }
}

/** Nothing else would tell a path that was left out from one that was added to the map since. */
export function withLeftOut(level: Level, names: string[]): Level {
  const { [LEFT_OUT]: noted, ...others } = level.properties ?? {};
  const note = names.length > 0 ? JSON.stringify(names) : undefined;
  if (note === noted) return level;
  const properties = { ...others, ...(note && { [LEFT_OUT]: note }) };
  return { ...level, properties: Object.keys(properties).length > 0 ? properties : undefined };
}
