import type { Level, Path } from '../../level/schema.ts';
import { defaultChoices } from '../import/choices.ts';
import { leftOutOf, withLeftOut } from '../import/leftOut.ts';
import { pathsFrom } from '../import/pathsFrom.ts';
import type { FoundPath, Survey } from '../import/survey.ts';
import { doubtsAbout } from '../import/warnings.ts';
import { listing, quote } from '../message.ts';
import { agree, type Account } from './account.ts';
import { likeness, outlineOf } from './likeness.ts';
import { matchPaths, type Line } from './matchPaths.ts';
import { mergePaths } from './mergePaths.ts';
import { isLoop } from './reshape.ts';

/** A path of the map that the level does not have yet. */
export interface Offer {
  name: string;
  isTaken: boolean;
}

export interface UpdatedPaths {
  level: Level;
  /** The indexes in the survey of the paths that the level now has. */
  taken: number[];
  offers: Offer[];
  /** The level's paths that are still in the map, each with what it is there. */
  matches: Map<Path, FoundPath>;
}

type Found = Line & { path: FoundPath; index: number };

/** Gives the level's paths the shapes that they have in the map, and adds those that are new there. */
export function updatePaths(
  level: Level,
  survey: Survey,
  asked: ReadonlyMap<string, boolean>,
  account: Account,
): UpdatedPaths {
  const lines = survey.paths.map((path, index): Found => {
    const { name, points, original, likely } = path;
    return { name, points, id: original?.id, isDoubtful: !likely, path, index };
  });
  const matches = matchPaths(level.paths, lines);
  const matched = new Set(matches.values());

  // A path that is older than one of the level's was there to be chosen.
  const serialOf = ({ path, index }: Found): number => path.serial ?? index;
  const newest = [...matches]
    .filter(([old, line]) => likeness(outlineOf(old.waypoints), outlineOf(line.points)) >= 0.5)
    .reduce((most, [, line]) => Math.max(most, serialOf(line)), -1);
  const leftOut = new Set(leftOutOf(level));
  const isNew = (line: Found): boolean => line.path.likely && serialOf(line) > newest && !leftOut.has(line.name);
  const spare = lines.filter((line) => !matched.has(line) && (line.path.likely || asked.has(line.name)));
  const added = spare.filter((line) => asked.get(line.name) ?? isNew(line));
  const taken = new Set(added);
  const passedOver = spare.filter((line) => !taken.has(line) && !asked.has(line.name) && !leftOut.has(line.name));
  if (passedOver.length > 0) {
    const names = listing(passedOver.map(({ name }) => name));
    account.notes.push(`The map's ${names} ${agree(passedOver.length, 'stays', 'stay')} left out, as at the import.`);
  }

  const choices = [
    ...[...matches].map(([old, { index }]) => ({ index, reversed: false, closed: isLoop(old) })),
    ...added.map(({ index, path }) => ({ index, reversed: false, closed: path.closed })),
  ];
  const found = pathsFrom(survey, { ...defaultChoices(survey), paths: choices });
  account.notes.push(...doubtsAbout(added.map(({ path }) => path)));
  const pairs = new Map([...matches.keys()].map((old, i) => [old, found[i]!]));
  for (const [old, { name }] of pairs) {
    if (name !== old.name && old.name !== '')
      account.notes.push(`The path ${old.name} keeps its name. The map calls it ${quote(name)}.`);
  }
  // A branch whose own points are all gone is no path.
  for (const [old, { waypoints }] of pairs) if (waypoints.length === 0) pairs.delete(old);

  let merged = mergePaths(level, { pairs, added: found.slice(matches.size), removed: [] }, account);
  const remembered = spare.filter(({ name }) => (asked.has(name) ? !asked.get(name) : leftOut.has(name)));
  if (spare.some(({ name }) => asked.has(name)))
    merged = withLeftOut(
      merged,
      remembered.map(({ name }) => name),
    );
  const skipped = remembered.filter(({ name }) => !leftOut.has(name)).map(({ name }) => name);
  if (skipped.length > 0) account.changes.push(`Leaves out ${listing(skipped)}, now and in later updates.`);

  return {
    level: merged,
    taken: choices.map(({ index }) => index),
    offers: spare.map((line) => ({ name: line.name, isTaken: taken.has(line) })),
    matches: new Map([...pairs.keys()].map((old) => [old, matches.get(old)!.path])),
  };
}
