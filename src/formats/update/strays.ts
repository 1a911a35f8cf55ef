import { KINDS } from '../../level/kinds/index.ts';
import type { Level, Path } from '../../level/schema.ts';
import { counted, nameOf } from '../../level/wording.ts';
import type { FoundPath, Survey } from '../import/survey.ts';
import { listing } from '../message.ts';
import { agree, keptNote, type Account } from './account.ts';
import { mergePaths, walkersOf } from './mergePaths.ts';
import { deletedLast, fromTheMap, hasGap } from './provenance.ts';
import type { MapRecord } from './record.ts';

// A stray is a path of the level that the map does not have. It was deleted there, or drawn here.

/** What the editor calls the paths that are drawn or traced in it. */
const OWN_NAME = /^(Path|Flight|Branch|Road)( \d+)?$/;

export interface RoadTests {
  wasOnRoad: (path: Path) => boolean;
  /** Whether the update has taken away most of the road that it ran on. */
  hasLostRoad: (path: Path) => boolean;
}

/** The strays' ids, each with whether it can be told to have come from the map. */
export function straysOf(
  { paths }: Level,
  matches: ReadonlyMap<Path, FoundPath>,
  { objectIds, paths: lines }: Survey,
  record: MapRecord | undefined,
  { wasOnRoad, hasLostRoad }: RoadTests,
): Map<string, boolean> {
  const { idPrefix } = KINDS.path;
  const older = fromTheMap(paths, idPrefix, (path) => matches.has(path));
  const serials = new Map([...matches].map(([path, { serial = NaN }]) => [path, serial]));
  const last = new Set(deletedLast(paths, idPrefix, serials, objectIds));
  const hasLostObject = objectIds !== undefined && hasGap(objectIds, 0);
  const isExported = lines.some(({ original }) => original);
  const wasInMap = (path: Path): boolean => {
    const recorded = record && Object.hasOwn(record.paths, path.id) ? record.paths[path.id] : undefined;
    if (recorded === path.name) return true;
    if (OWN_NAME.test(path.name)) return isExported && older.has(path);
    if (record) return recorded !== undefined;
    // Any map may have lost an object long ago, so its road must speak for the path too.
    return older.has(path) || (last.has(path) && wasOnRoad(path)) || (hasLostObject && hasLostRoad(path));
  };
  return new Map(paths.filter((path) => !matches.has(path)).map((path) => [path.id, wasInMap(path)]));
}

/** Removes the paths that the map has dropped, or with `prune` all strays. Gives the titles of the doubtful. */
export function settleStrays(
  level: Level,
  strays: ReadonlyMap<string, boolean>,
  { prune, mayRemove }: { prune: boolean; mayRemove: boolean },
  account: Account,
): { level: Level; doubted: string[] } {
  const all = level.paths.filter(({ id }) => strays.has(id));
  const doubted = all.filter(({ id }) => !mayRemove || !strays.get(id));
  const kept = new Set(prune ? [] : doubted);
  if (kept.size > 0) {
    const names = `${agree(kept.size, 'path', 'paths')} ${listing(doubted.map(nameOf))}`;
    account.notes.push(keptNote(`the ${names}`, kept.size));
  }
  const removed = all.filter((path) => !kept.has(path));
  return {
    level: mergePaths(level, { pairs: new Map(), added: [], removed }, account),
    doubted: doubted.map((path) => `the path ${nameOf(path)}`),
  };
}

/** Tells of the paths that have kept their shape, while the road under them is gone. */
export function tellOfLostRoads(level: Level, unchanged: readonly Path[], road: RoadTests, account: Account): void {
  for (const path of unchanged.filter(road.hasLostRoad)) {
    const walkers = walkersOf(level, path);
    const walked = walkers ? ` ${counted(walkers.count, 'group walks', 'groups walk')} it: ${walkers.text}.` : '';
    account.losses.push(`The road under the path ${nameOf(path)} is gone.${walked}`);
  }
}
