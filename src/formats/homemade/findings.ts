import type { Point } from '../../level/geometry.ts';
import { LIMITS } from '../../level/limits.ts';
import type { FoundPoint } from '../import/survey.ts';
import { pastLimit, Refusal } from '../read/report.ts';
import type { Sheet } from '../sheets/sheet.ts';
import type { RawGrid } from './grid/rows.ts';
import type { Stated } from './stated.ts';
import type { Meaning } from './words.ts';

export interface RawPoint extends FoundPoint {
  z?: number;
  /** What it is filed under: `3` in `path[3] = …` or `{"3": …}`. */
  key?: string | undefined;
  /** The names of the objects and lists on it, which no property can hold. */
  nested?: string[];
}

export interface Numbering {
  field: string;
  /** One for each point. */
  numbers: number[];
}

export interface RawList {
  name: string;
  origin: string;
  offset: number;
  meaning: Meaning;
  points: RawPoint[];
  /** The level that it belongs to, in a file of several. */
  level?: string | undefined;
  /** It is in a whole program, which has many lists of numbers that are no path. */
  isInProgram?: boolean;
  /** Nothing in its points says which number is x. */
  arePlainPairs?: boolean;
  closed?: boolean | undefined;
  /** A table's column that numbers the points. */
  numbering?: Numbering | undefined;
  /** What was left out of it. That is said only if the list is a likely path. */
  losses?: { offset: number; text: string }[];
  /** A member that is not a point. It stops the import only if the list is a likely path. */
  fault?: Refusal;
}

/** A point that is in no list. Beside a grid, it may be the road's start or exit. */
export interface Single extends Point {
  name: string;
  offset: number;
}

/** What any of the home-made readers found, before anything is guessed. */
export interface Findings {
  lists: RawList[];
  grids: RawGrid[];
  stated: Stated;
  singles?: Single[];
  sheets?: Sheet[];
  /** Where the symbols of a grid may be explained. */
  text?: string;
}

export function nothingFound(): Refusal {
  return new Refusal(
    'No path was found. You can import a Marchline level, a Tiled or LDtk map, a Godot or Unity scene, an SVG drawing, ' +
      'two or more points in JSON, XML or CSV, a grid with a road in it, or lines of code such as new Vector2(2, 0).',
  );
}

export function checkPointCount(count: number, offset: number): void {
  if (count > LIMITS.waypoints) throw pastLimit(LIMITS.waypoints, 'points', offset);
}
