import { groupBy } from '../collections.ts';
import { listing } from '../message.ts';
import type { FoundPath } from './survey.ts';

const MOST_CAVEATS = 8;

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
