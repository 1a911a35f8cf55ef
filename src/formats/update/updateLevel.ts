import { withFollowers } from '../../level/edits/following.ts';
import { reframeLevel } from '../../level/edits/resize.ts';
import type { Point } from '../../level/geometry.ts';
import { limitsPassedBy, limitText } from '../../level/limits.ts';
import { sameData } from '../../level/sameData.ts';
import type { Background, Level } from '../../level/schema.ts';
import { tileAt, tileIndexes } from '../../level/tiles.ts';
import { figure } from '../../level/wording.ts';
import { defaultChoices } from '../import/choices.ts';
import { takenMarkers } from '../import/markersFrom.ts';
import type { Survey } from '../import/survey.ts';
import { measuresOf } from '../json/measure.ts';
import { shiftText } from '../message.ts';
import { Refusal } from '../read/report.ts';
import type { Account } from './account.ts';
import { fitOf } from './fit.ts';
import { isWithinRounding } from './likeness.ts';
import { updateMarkers } from './markers.ts';
import { isRoadType } from './matchTiles.ts';
import type { MarkerClues } from './matchMarkers.ts';
import { tellOfOffMap } from './offMap.ts';
import { updatePaths, type Offer } from './paths.ts';
import { withNewProperties } from './properties.ts';
import { recordOf, withRecord, type MapRecord } from './record.ts';
import { tellOfTowers } from './stranded.ts';
import { settleStrays, straysOf, tellOfLostRoads, type RoadTests } from './strays.ts';
import { updateTiles } from './tiles.ts';
import { cellsOnMap, ON_ROAD, partOn, retrace, type IsRoad } from './traced.ts';

export interface UpdateChoices {
  /** Whether the map's other objects are taken as markers. They are unless this is false. */
  markers?: boolean;
  /** Removes every path and marker that the map does not have, even one that may have been drawn in Marchline. */
  prune?: boolean;
  /** By name, whether a path of the map that the level does not have is wanted. */
  paths?: ReadonlyMap<string, boolean>;
}

export interface Update extends Account {
  /** The very level that was given, where nothing changes. */
  level: Level;
  /** Little or nothing of the level is in the map. */
  isUnrelated: boolean;
  offers: Offer[];
  /** The paths and markers that `prune` decides about, as in `the path South`. */
  doubted: string[];
}

/** The least resemblance of a level to a map that it could have come from. */
export const RELATED = 0.4;

function withGrid(level: Level, { width, height, tileSize }: Level['grid'], shift: Point, account: Account): Level {
  const { grid } = level;
  let framed = level;
  if (width !== grid.width || height !== grid.height) {
    framed = reframeLevel(level, { width, height }, shift);
    const way = shiftText(shift);
    const moves = way && ` Everything on it moves ${way}.`;
    account.changes.push(`The map goes from ${grid.width} × ${grid.height} to ${width} × ${height} cells.${moves}`);
  }
  if (tileSize === grid.tileSize) return framed;
  account.changes.push(`The tile size goes from ${figure(grid.tileSize)} to ${figure(tileSize)} pixels.`);
  return { ...framed, grid: { ...framed.grid, tileSize } };
}

function withArt(level: Level, art: Background | undefined, account: Account): Level {
  const { background } = level;
  if (!art || art.image === background?.image) return level;
  account.changes.push(background ? "The background becomes the map's art as it is now." : "Adds the map's art.");
  return { ...level, background: { ...art, opacity: background?.opacity ?? art.opacity } };
}

function roadIn(level: Level, shift: Point = { x: 0, y: 0 }): IsRoad {
  return ({ x, y }) => {
    const type = tileAt(level, { x: x - shift.x, y: y - shift.y });
    return type !== undefined && isRoadType(type);
  };
}

function roadTests(before: IsRoad, level: Level): RoadTests {
  const wasOnRoad: RoadTests['wasOnRoad'] = (path) => partOn(before, path, level) >= ON_ROAD;
  return { wasOnRoad, hasLostRoad: (path) => wasOnRoad(path) && partOn(roadIn(level), path, level) < 0.5 };
}

function recordedMarkers({ markers = [] }: Level, record: MapRecord | undefined): MarkerClues['recorded'] {
  const byId = new Map(markers.map((marker) => [marker.id, marker]));
  const entries = Object.entries(record?.markers ?? {}).map(([id, [source, x, y]]) => {
    const marker = byId.get(id);
    return [id, { source, isUnmoved: marker !== undefined && isWithinRounding(marker, { x, y }) }] as const;
  });
  return record?.markers && new Map(entries);
}

/**
 * Takes the changes of a map into the level that was imported from it. `art` is the map's own, where it could be had.
 * Throws a `Refusal` where the result would be no level.
 */
export function updateLevel(before: Level, survey: Survey, choices: UpdateChoices = {}, art?: Background): Update {
  const account: Account = { changes: [], losses: [], notes: [] };
  const grid = { ...before.grid, ...survey.grid };
  const { shift, layer, resemblance = 1 } = fitOf(before, survey, grid);
  const isUnrelated = resemblance < RELATED;
  // Without its template, an object has no shape, and only seems to be gone.
  const removal = { prune: choices.prune ?? false, mayRemove: !survey.missingFiles?.length };
  // An export names each thing itself.
  const isExport = survey.paths.some(({ original }) => original);
  const noted = isExport ? undefined : recordOf(before);
  // Another map has other objects under the same ids.
  const record = noted && isUnrelated ? { paths: {}, markers: {} } : noted;

  const shifted = withGrid(before, grid, shift, account);
  const drawn = updatePaths(shifted, survey, choices.paths ?? new Map(), account);
  const unmatched = new Set(shifted.paths.filter((path) => !drawn.matches.has(path)).map(({ id }) => id));
  let level = withArt(drawn.level, art, account);
  if (layer) {
    const walked = cellsOnMap(
      level,
      level.paths.filter(({ id }) => !unmatched.has(id)),
    );
    const hasNews = drawn.level.paths !== before.paths;
    level = updateTiles(level, { survey, layer, before, shift, walked, hasNews }, account);
  }
  const tests = roadTests(roadIn(before, shift), level);
  const strays = straysOf(shifted, drawn.matches, survey, record, tests);
  // The wrong map lacks everything, and has deleted nothing.
  if (isUnrelated) for (const id of strays.keys()) strays.set(id, false);
  const inMap = new Set(drawn.level.paths.filter(({ id }) => !unmatched.has(id) || strays.get(id)).map(({ id }) => id));
  if (layer && drawn.taken.length === 0) {
    const road = { before: roadIn(before, shift), now: roadIn(level) };
    const differs = (_: number, i: number): boolean => {
      const cell = { x: i % grid.width, y: Math.floor(i / grid.width) };
      return road.before(cell) !== road.now(cell);
    };
    const isChanged = level.grid !== before.grid || tileIndexes(level).some(differs);
    level = retrace(level, survey, { ...road, isChanged }, strays, account);
  }
  const settled = settleStrays(level, strays, removal, account);

  const paths = drawn.taken.map((index) => ({ index, reversed: false, closed: false }));
  const found = takenMarkers(survey, { ...defaultChoices(survey), paths, markers: true });
  const newestPath = [...drawn.matches.values()].reduce((most, { serial = 0 }) => Math.max(most, serial), 0);
  const clues = { objectIds: survey.objectIds, recorded: recordedMarkers(before, record), newestPath };
  const marked =
    choices.markers === false
      ? { level: settled.level, doubted: [], record: record?.markers }
      : updateMarkers(settled.level, found, { ...removal, ...clues }, account);
  level = withNewProperties(withFollowers(settled.level, marked.level), survey.properties, 'The level', account);

  const [limit] = limitsPassedBy(measuresOf(level));
  if (limit) throw new Refusal(`The updated level would be past ${limitText(limit)}.`);
  const verdict = { isUnrelated, offers: drawn.offers, doubted: [...settled.doubted, ...marked.doubted] };
  if (sameData(level, before)) return { ...account, ...verdict, level: before };

  const shapes = new Map(shifted.paths.map(({ id, waypoints }) => [id, waypoints]));
  const unchanged = level.paths.filter(({ id, waypoints }) => sameData(waypoints, shapes.get(id)));
  tellOfLostRoads(level, unchanged, tests, account);
  tellOfOffMap(before, level, account);
  tellOfTowers(before, shifted, level, account);
  const names = Object.fromEntries(level.paths.filter(({ id }) => inMap.has(id)).map(({ id, name }) => [id, name]));
  if (!isExport && Object.keys({ ...names, ...marked.record, ...record }).length > 0)
    level = withRecord(level, { paths: names, markers: marked.record });
  return { ...account, ...verdict, level };
}
