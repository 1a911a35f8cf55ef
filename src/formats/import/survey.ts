import type { Point } from '../../level/geometry.ts';
import type { Marker, Path, Properties, TileType } from '../../level/schema.ts';
import type { ImagePart, Stamp } from '../art/stamp.ts';
import type { Message } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { Sheet } from '../sheets/sheet.ts';

// Importing has two steps. An importer surveys a file and says what it found; then choices, the designer's or the
// default ones, turn the survey into a level. The editor's dialog and the command line share both.

/** In pixels, where neither the file nor the designer gives one. */
export const USUAL_TILE_SIZE = 32;

export interface FoundPoint extends Point {
  /** The waypoint that it was, in a file that Marchline exported. */
  id?: string;
  properties?: Properties;
  /** Bézier handles of the legs that arrive and leave: relative to the point, in the survey's units. */
  in?: Point | undefined;
  out?: Point | undefined;
  /** On a path's end: the point that it forks from or merges into. Where both are taken, they are one waypoint. */
  sameAs?: FoundPoint;
}

export type FoundLink = [from: FoundPoint, to: FoundPoint];

export interface FoundPath {
  /** Distinct within the survey, since `--pick` goes by it. */
  name: string;
  /** In the survey's units. In cells, a whole number is the middle of a cell. */
  points: FoundPoint[];
  closed: boolean;
  /** Whether it is taken unless the designer says otherwise. */
  likely: boolean;
  /** Where it was found and what it was made of, such as `polyline on layer Roads`. */
  origin: string;
  /** Why it may be wrong, as a clause. It is said if the path is taken. */
  doubt?: string | undefined;
  /** Warnings for when it is taken. */
  caveats?: string[];
  /** The index of a path that this is another version of. One of the two is enough. */
  insteadOf?: number | undefined;
  /** Greater for a path that was drawn later, where the file tells. */
  serial?: number;
  color?: string;
  properties?: Properties;
  /** The path that it was, in a file that Marchline exported. */
  original?: Omit<Path, 'color' | 'properties' | 'waypoints'>;
}

/** An object or entity, in cells. */
export interface FoundMarker extends Omit<Marker, 'id'> {
  /** The marker that it was, in a file that Marchline exported. Such a one is always taken. */
  id?: string;
  /** The map's own id for it. */
  source?: string | undefined;
  /** The indexes of the possible paths that it is part of. */
  paths: number[];
  /** It or its layer is hidden in the map, so it is left out. */
  isHidden?: boolean;
  layer?: string;
  /** Why it is no slot, though a name of it or of its layer speaks of one. */
  notSlot?: 'class' | 'size';
  /** Its shape is not the upright rectangle that stands for it. */
  isReshaped?: boolean;
  /** The names of its fields that properties cannot hold. */
  lostFields?: string[];
}

export interface FoundTile {
  /** As it stands in the layer's `cells`. Never 0. */
  value: number;
  name: string;
  color?: string;
  /** The colour is not the file's own, and only tells this tile from the others. */
  colorIsMadeUp?: boolean;
  /** Whether it is road unless the designer says otherwise. */
  likelyRoad?: boolean;
  /** Its picture, where the file has tilesets. */
  picture?: ImagePart;
}

export interface FoundLayer {
  name: string;
  /** It is all the other layers, seen from above. */
  isMerged?: boolean;
  /** Row by row over the survey's grid. 0 is an empty cell. */
  cells: Uint32Array;
  tiles: FoundTile[];
}

/** A file that a map names, by its path as written. */
export interface Reference {
  kind: 'tileset' | 'template' | 'level' | 'image' | 'scene';
  path: string;
}

/** Tiled numbers a map's objects as they are made, and never gives a number twice. */
export interface ObjectIds {
  used: ReadonlySet<number>;
  next: number;
}

/** A fraction runs from 0 at one edge of the map to 1 at the other. */
export type Units = 'cells' | 'pixels' | 'fractions';

export interface MapSize {
  width: number;
  height: number;
  /** Cells when left out. */
  units?: 'cells' | 'pixels' | undefined;
}

export interface Survey {
  /** The importer's id and label. */
  format: string;
  label: string;
  /** The level's name. */
  name: string;
  /** What the player starts with, where a home-made level says. */
  lives?: number;
  gold?: number;
  /** The levels in a file that holds several, and the index of the one surveyed. */
  parts?: { names: string[]; chosen: number };
  /** Left out where the file has no map. The grid is then made to fit the paths. */
  grid?: { width: number; height: number; tileSize?: number };
  /** `fixed` where the format itself settles the units, and the points are in cells. Otherwise the best guess. */
  units: 'fixed' | Units;
  /** The file names its units, so they are no guess, though the designer may still overrule them. */
  unitsAreStated?: boolean;
  /** The file says that its y runs up. */
  yUp?: boolean | undefined;
  /** The size that the file states, which fractions and y-up are measured by. */
  size?: MapSize | undefined;
  /** Pixels a cell, which a file may state even with no `grid`. */
  tileSize?: number;
  /** What code multiplies every point by, where `paths` are without it. A name in its place stands for the tile size. */
  factor?: number | 'tileSize';
  /** A scene or drawing has no map until one is fitted to it. Its markers are in its own units, as its points are. */
  scene?: {
    /** Left out where the origin is the top-left corner of a screen or page. `view` names the plane and its up. */
    world?: { view: string; unitsPerCell: number };
    page: { width: number; height: number } | undefined;
    isExported: boolean;
    corner?: Point | undefined;
    /** What makes a line likely, for when none is. */
    advice?: string | undefined;
  };
  paths: FoundPath[];
  /** Ways between points of `paths`, besides those along them. */
  links?: FoundLink[];
  /** `warningsWithout` are the texts, among `messages`, that tell of their being left out. */
  markers?: { found: FoundMarker[]; warningsWithout: string[] };
  objectIds?: ObjectIds | undefined;
  /** The first is the one that gives the level's tiles unless the designer says otherwise. */
  layers: FoundLayer[];
  /** In a file that Marchline exported: the tile type that each value in the layers was, in the level's order. */
  tileTypes?: ReadonlyMap<number, TileType>;
  /** For a grid of road cells: trace it unless told otherwise, from and to these marks if it has any. */
  trace?: { starts: Point[]; exits: Point[] };
  /** The names of the image files that the art needs, and the art itself from the bottom up, over an `#rrggbb`. */
  art?: { images: string[]; color?: string; stamps: () => Iterable<Stamp> };
  /** The tilesets and templates that did not come along, or could not be read. */
  missingFiles?: string[];
  /** The names that the map has for tiles, whether it uses them or not. */
  tileNames?: ReadonlySet<string>;
  properties?: Properties;
  /** Its tables of waves, enemies and tower types. */
  sheets?: Sheet[];
  /** Warnings: whatever was left out or guessed. */
  messages: Message[];
}

export interface SurveyOptions {
  fileName?: string;
  /** Which of a file's several levels to survey. */
  part?: number;
  /** Other files that came along, such as tilesets, each by the `referredPath` that names it. Nothing else is ever opened. */
  companions?: ReadonlyMap<string, Uint8Array>;
}

/** The part of a survey that an importer makes. */
export type Surveyed = Omit<Survey, 'format' | 'label' | 'messages'>;

/** A reader of someone else's format. */
export interface Importer {
  id: string;
  label: string;
  /** Decides by content alone, since file endings are often wrong. Must be quick. */
  recognises: (text: string) => boolean;
  /** Warns through `report`, and throws a `Refusal` where it cannot go on. */
  survey: (text: string, report: Report, options: SurveyOptions) => Surveyed;
}

/** A `properties` field to spread, or none where it would be empty. */
export function ifAny(properties: Properties = {}): { properties?: Properties } {
  return Object.keys(properties).length > 0 ? { properties } : {};
}

/** Whether it is of a map that an artist goes on working in. */
export function isMap({ format }: Pick<Survey, 'format'>): boolean {
  return format === 'tiled' || format === 'ldtk';
}
