import type { Leg } from '../../core/internal.ts';
import { itemsOf } from '../items.ts';
import { isLastOfPath, networkOf } from '../network.ts';
import type { Level } from '../schema.ts';
import { namesOf } from '../wording.ts';
import { closesLoop } from './reversedForks.ts';

interface Reversal {
  /** The ids of the paths that were selected. */
  asked: ReadonlySet<string>;
  /** The indexes of all that turned round. */
  turning: ReadonlySet<number>;
  turns: (leg: Leg) => boolean;
}

/** The paths whose first waypoint another path leads to. */
function enteredPaths(level: Level): Set<number> {
  return new Set(
    networkOf(level).legs.flatMap(({ from, to }) => (to.order === 0 && from.path !== to.path ? to.path : [])),
  );
}

/** What a reversal did besides turning the selected paths round, as sentences for the designer. */
export function reversalEffects(level: Level, reversed: Level, { asked, turning, turns }: Reversal): string[] {
  const { legs } = networkOf(level);
  const outside = (picks: (leg: Leg) => boolean): number[] =>
    legs
      .filter((leg) => turning.has(leg.from.path) !== turning.has(leg.to.path) && picks(leg))
      .map(({ from, to }) => (turning.has(from.path) ? to : from).path);
  // A loop that closes at one end of its path has a way in or a way out, and afterwards the other.
  const openLoops = (isAtExit: boolean, among = legs): number[] =>
    among
      .filter((leg) => turning.has(leg.from.path) && closesLoop(leg))
      .filter(({ from, to }) => isLastOfPath(level, from) === isAtExit && (to.order === 0) !== isAtExit)
      .map(({ from }) => from.path);
  const handled = legs.filter(({ from, to }) => from.handleOut ?? to.handleIn);
  const [before, after] = [enteredPaths(level), enteredPaths(reversed)];
  const used = new Set(itemsOf(level, 'group').map(({ path }) => path));
  const idOf = (index: number): string => level.paths[index]!.id;

  const findings: [paths: number[], sentence: (names: string) => string][] = [
    [[...turning].filter((index) => !asked.has(idOf(index))), (names) => `${names} turned round too.`],
    [outside(turns), (names) => `Its links with ${names} turned round, which changes the routes there.`],
    [
      outside((leg) => !turns(leg) && turning.has(leg.to.path)),
      (names) => `Enemies that join it from ${names} now walk it the other way.`,
    ],
    [
      outside((leg) => !turns(leg) && turning.has(leg.from.path)),
      (names) => `Enemies now come to the turn for ${names} from the other side, so check the routes’ shares.`,
    ],
    [openLoops(true), (names) => `The loop of ${names} now has a way out, at its old spawn.`],
    [openLoops(false), (names) => `The loop of ${names} no longer has a way out.`],
    [
      [...openLoops(true, handled), ...openLoops(false, handled)],
      (names) => `The link that closes the loop of ${names} changed shape, as handles bend only one from a path’s end.`,
    ],
    [
      [...turning].filter((index) => used.has(idOf(index)) && after.has(index) && !before.has(index)),
      (names) => `Groups on ${names} now start in the middle of a route.`,
    ],
  ];
  return findings.flatMap(([indexes, sentence]) =>
    indexes.length > 0
      ? sentence(
          namesOf(
            [...new Set(indexes)].map((index) => level.paths[index]!),
            'path',
          ),
        )
      : [],
  );
}
