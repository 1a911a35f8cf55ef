import { newGroup, withStarterWave } from '../../level/create.ts';
import { KINDS } from '../../level/kinds/index.ts';
import { idMaker } from '../../level/ids.ts';
import { LIMITS, limitsPassedBy, limitText } from '../../level/limits.ts';
import { levelSchema, type Level } from '../../level/schema.ts';
import { traceRoad } from '../../level/trace/index.ts';
import { measuresOf } from '../json/measure.ts';
import { formatCount, quote, warning, type Message, type Warn } from '../message.ts';
import { Refusal } from '../read/report.ts';
import { placeOnMap } from '../scene/placeOnMap.ts';
import { withSheets } from '../sheets/survey.ts';
import { chosenPaths, type Choices } from './choices.ts';
import { checkedGrid, chosenGrid, gridAround } from './gridFrom.ts';
import { markersFrom, notTakenWarnings, takenMarkers } from './markersFrom.ts';
import { pathsFrom } from './pathsFrom.ts';
import { placingNotes } from './placing.ts';
import { ifAny, type Survey } from './survey.ts';
import { originalTiles, tilesFrom } from './tilesFrom.ts';
import { doubtsAbout, sayLeftOut, sayMarkerLosses } from './warnings.ts';

export interface Made {
  level: Level | undefined;
  messages: Message[];
  /** The file's own waves, enemies and tower types, without those that the level is given to be playable. */
  lists?: Pick<Level, 'waves' | 'enemies' | 'towerTypes'>;
}

/** Makes the level that these choices describe. The messages are of this step alone. */
export function levelFrom(survey: Survey, choices: Choices): Made {
  const messages: Message[] = [];
  try {
    const map = build(survey, choices, (text) => messages.push(warning(text)));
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
  for (const text of doubtsAbout(chosenPaths(surveyed, choices))) warn(text);
  const survey = placeOnMap(surveyed, choices, warn);
  const points = chosenPaths(survey, choices).reduce((sum, path) => sum + path.points.length, 0);
  // A loop or a branch may yet drop its ends, so the exact count comes last.
  if (points - 2 * choices.paths.length > LIMITS.waypoints) {
    throw new Refusal(`The level is past the limit of ${formatCount(LIMITS.waypoints)} waypoints.`);
  }
  const known = chosenGrid(survey, choices) ?? (survey.grid && checkedGrid(survey.grid));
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

/** A path that another leads into is a branch, and is walked from that one. */
function withGroupAtEachSpawn(level: Level): Level {
  const entered = new Set<string>();
  for (const { waypoints } of level.paths) {
    for (const { links } of waypoints) for (const { to } of links) if (to !== waypoints[0]!.id) entered.add(to);
  }
  const spawns = level.paths.filter(({ waypoints: [first] }) => first && !entered.has(first.id));
  const started = withStarterWave(level);
  if (spawns.length === 0) return started;
  const template = newGroup(started);
  const nextId = idMaker(KINDS.group.idPrefix, []);
  const groups = spawns.map(({ id }) => ({ ...template, id: nextId(), path: id }));
  return { ...started, waves: started.waves.map((wave) => ({ ...wave, groups })) };
}
