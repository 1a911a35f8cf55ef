import type { GridSize } from '../../level/cells.ts';
import { newGroup, withStarterWave } from '../../level/create.ts';
import { KINDS } from '../../level/kinds/index.ts';
import { idMaker } from '../../level/ids.ts';
import { LIMITS, limitsPassedBy, limitText } from '../../level/limits.ts';
import { levelSchema, type Level, type Path } from '../../level/schema.ts';
import { traceRoad } from '../../level/trace/index.ts';
import { counted } from '../../level/wording.ts';
import { measuresOf } from '../json/measure.ts';
import { formatCount, quote, listing, type Message } from '../message.ts';
import { Refusal } from '../read/report.ts';
import { placeOnMap } from '../scene/placeOnMap.ts';
import { holdsOnlySheets, withSheets } from '../sheets/survey.ts';
import { doubtsAbout } from './doubts.ts';
import { markersFrom, notTakenWarnings, takenMarkers } from './markersFrom.ts';
import { pathsFrom } from './pathsFrom.ts';
import { placingNotes, placingOf, takesMapSize, USUAL_TILE_SIZE } from './placing.ts';
import { ifAny, type Choices, type FoundMarker, type Survey } from './survey.ts';
import { originalTiles, tilesFrom } from './tilesFrom.ts';

const NO_MAP = 'This is a sheet, not a map, so the level has no path. Import it into a level instead.';

const NO_LIKELY_PATH = 'Nothing in the file is a likely path, so the level has none. Pick a possible path to take it.';

/** What the dialog starts with, and what the command line takes unless told otherwise. */
export function defaultChoices({ paths, units, yUp, tileSize, grid, layers, trace, scene }: Survey): Choices {
  return {
    paths: paths.flatMap(({ likely, closed }, index) => (likely ? [{ index, reversed: false, closed }] : [])),
    units: units === 'fixed' ? 'cells' : units,
    ...(yUp && { yUp }),
    origin: 'centre',
    tileSize: tileSize ?? grid?.tileSize ?? USUAL_TILE_SIZE,
    ...(scene?.world && { unitsPerCell: scene.world.unitsPerCell }),
    layer: layers.length > 0 ? 0 : -1,
    road: layers[0]?.tiles.filter(({ likelyRoad }) => likelyRoad).map(({ value }) => value) ?? [],
    keepGround: true,
    trace: trace !== undefined,
  };
}

export interface Made {
  level: Level | undefined;
  messages: Message[];
  /** The file's own waves, enemies and tower types, without those that the level is given to be playable. */
  lists?: Pick<Level, 'waves' | 'enemies' | 'towerTypes'>;
}

type Warn = (text: string) => void;

/** Makes the level that these choices describe. The messages are of this step alone. */
export function levelFrom(survey: Survey, choices: Choices): Made {
  const messages: Message[] = [];
  try {
    const map = build(survey, choices, (text) => messages.push({ severity: 'warning', text }));
    const { level, messages: ofSheets } = survey.sheets
      ? withSheets(map, survey, choices)
      : { level: map, messages: [] };
    if (!level) return { level, messages: ofSheets };
    const { waves, enemies, towerTypes } = level;
    const made = { level: playable(level), messages: [...messages, ...ofSheets] };
    return level === map ? made : { ...made, lists: { waves, enemies, towerTypes } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { level: undefined, messages: [...messages, { severity: 'error', text: error.message }] };
  }
}

function build(surveyed: Survey, choices: Choices, warn: Warn): Level {
  const { tileSize, unitsPerCell = 1 } = choices;
  if (![tileSize, unitsPerCell].every((size) => size > 0 && Number.isFinite(size)))
    throw new Refusal('The tile size must be a number above 0.');
  if (surveyed.scene && choices.units === 'fractions')
    throw new Refusal('The points of a scene or drawing are in cells or pixels, and never fractions.');
  for (const text of doubtsAbout(choices.paths.flatMap(({ index }) => surveyed.paths[index] ?? []))) warn(text);
  const survey = placeOnMap(surveyed, choices, warn);
  const points = choices.paths.reduce((sum, { index }) => sum + (survey.paths[index]?.points.length ?? 0), 0);
  // A loop or a branch may yet drop its ends, so the exact count comes last.
  if (points - 2 * choices.paths.length > LIMITS.waypoints) {
    throw new Refusal(`The level is past the limit of ${formatCount(LIMITS.waypoints)} waypoints.`);
  }
  const known = chosenGrid(survey, choices) ?? (survey.grid && checked(survey.grid));
  const paths = pathsFrom(survey, choices);
  const wild = paths.find(({ waypoints }) => waypoints.some(({ x, y }) => !Number.isFinite(x) || !Number.isFinite(y)));
  if (wild) throw new Refusal(`The path ${quote(wild.name)} has a coordinate that is too large or is not a number.`);
  if (paths.length > 0) placingNotes(survey, choices).forEach((text) => warn(text));

  const { width, height } = known ?? gridAround(paths, warn);
  const layer = survey.layers[choices.layer];
  const size = { width, height };
  const tiles =
    layer && (originalTiles(layer, survey.tileTypes, size, choices) ?? tilesFrom(layer, size, choices, warn));
  const grid = { width, height, tileSize };
  const { name, lives, gold } = survey;
  const bare = levelSchema.parse({ format: 'marchline', version: 1, name, grid, lives, gold });
  let level: Level = { ...bare, ...ifAny(survey.properties), ...(tiles && { tiles }), paths };

  if (choices.trace && layer && choices.road.length > 0) {
    const road = new Set(choices.road);
    const isRoad = (x: number, y: number): boolean => road.has(layer.cells[y * width + x] ?? 0);
    const traced = traceRoad(level, { ...survey.trace, isRoad, reversed: choices.reverseTrace });
    for (const note of traced.notes) warn(note);
    level = traced.level;
  }
  const markers = takenMarkers(survey, choices);
  if (markers.length > 0) level = { ...level, version: 2, markers: markersFrom(markers) };
  sayLeftOut(survey, choices, level, markers, warn);
  sayMarkerLosses(markers, warn);
  for (const text of notTakenWarnings(survey, choices)) warn(text);

  return level;
}

function playable(imported: Level): Level {
  const level = imported.waves.length > 0 ? imported : withGroupAtEachSpawn(imported);
  const [limit] = limitsPassedBy(measuresOf(level));
  if (limit) throw new Refusal(`The level is past ${limitText(limit)}.`);
  return level;
}

function chosenGrid(survey: Survey, choices: Choices): GridSize | undefined {
  const { mapSize, units, yUp } = choices;
  if (!takesMapSize(survey) || !(mapSize || yUp || units === 'fractions')) return undefined;
  const { size } = placingOf(survey, choices);
  return size && checked({ width: Math.ceil(size.width), height: Math.ceil(size.height) });
}

function checked({ width, height }: GridSize): GridSize {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.gridSide)) {
    return { width, height };
  }
  throw new Refusal(`The map is ${width} by ${height} cells. The limit is 1 to ${LIMITS.gridSide} whole cells a side.`);
}

/** The smallest grid that reaches the farthest point. The points stay where they are. */
function gridAround(paths: Path[], warn: Warn): GridSize {
  const waypoints = paths.flatMap((path) => path.waypoints);
  const side = (axis: 'x' | 'y'): number =>
    waypoints.reduce((most, waypoint) => Math.max(most, Math.ceil(waypoint[axis] + 0.5)), 1);
  const [width, height] = [side('x'), side('y')];
  if (Math.max(width, height) > LIMITS.gridSide) {
    warn(
      `Some points lie off the map, past the limit of ${LIMITS.gridSide} cells a side. Check the units and tile size.`,
    );
  }
  if (waypoints.some(({ x, y }) => x < -1.5 || y < -1.5)) {
    warn('Some points lie off the map, above it or to its left. They were not moved.');
  }
  return { width: Math.min(width, LIMITS.gridSide), height: Math.min(height, LIMITS.gridSide) };
}

function sayLeftOut(survey: Survey, choices: Choices, level: Level, markers: FoundMarker[], warn: Warn): void {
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

function sayMarkerLosses(markers: FoundMarker[], warn: Warn): void {
  const reshaped = markers.filter(({ isReshaped }) => isReshaped).length;
  if (reshaped > 0) {
    const shapes = counted(reshaped, 'ellipse, polygon or turned object', 'ellipses, polygons or turned objects');
    warn(`A marker is an upright rectangle, so the one around it stands for each of these: ${shapes}.`);
  }
  const lost = new Set(markers.flatMap(({ lostFields = [] }) => lostFields));
  if (lost.size > 0) warn(`Left out markers' fields that are not text, a number or a boolean: ${listing([...lost])}.`);
}

/** A path that another leads into is a branch, and is walked from that one. */
function withGroupAtEachSpawn(level: Level): Level {
  const entered = new Set<string>();
  for (const { waypoints } of level.paths) {
    for (const { links } of waypoints) for (const { to } of links) if (to !== waypoints[0]!.id) entered.add(to);
  }
  const spawns = level.paths.filter(({ waypoints: [first] }) => first && !entered.has(first.id));
  const started = withStarterWave(level);
  if (spawns.length === 0) return started;
  const model = newGroup(started);
  const nextId = idMaker(KINDS.group.idPrefix, []);
  const groups = spawns.map(({ id }) => ({ ...model, id: nextId(), path: id }));
  return { ...started, waves: started.waves.map((wave) => ({ ...wave, groups })) };
}
