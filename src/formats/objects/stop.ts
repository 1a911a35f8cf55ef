import type { Point } from '../../level/geometry.ts';
import type { Properties } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import type { FoundPoint } from '../import/survey.ts';
import { saysEnd, saysPath, saysStart, saysStep, type Purpose } from '../import/vocabulary.ts';

/** A Tiled object or an LDtk entity that may be a waypoint. */
export interface Stop {
  id: string;
  name: string;
  /** Its class or identifier. */
  kind: string;
  /** The same object for all the stops of a layer. */
  layer: { name: string };
  /** `point` for whatever has no size. */
  shape: string;
  middle: Point;
  properties: Properties;
  /** The fields that the file marks as references to other objects, each with the id that it holds. */
  references: [field: string, id: string][];
  /** What its own names and properties say that it is for. */
  purpose: Purpose | undefined;
  /** What its layer says. */
  setting: Purpose | undefined;
}

/** Stops that make one path. */
export interface Way<S extends Stop> {
  name: string;
  stops: S[];
  /** Those of the stops, between the fork that it leaves and the merge that it ends in, if any. */
  points: FoundPoint[];
  closed: boolean;
  /** A name says that it is a path; its form does; it could be one; or it is more like something else. */
  evidence: 'named' | 'shaped' | 'weak' | 'against';
  /** The property that gives the order, if one does. */
  orderedBy?: string | undefined;
  /** The fields whose references it follows. */
  followed?: ReadonlySet<string>;
  doubt?: string | undefined;
}

export type WarnAt<S extends Stop> = (stop: S, text: string) => void;

export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The last number, as in "wp12" or "wp12b", or a lone last letter, as in "Point C". */
const COUNTER = /(?<!\d)\d+[a-z]?(?=\D*$)|(?<=^|[ _-])[a-z]$/i;

export function isCounted({ name }: Stop): boolean {
  return COUNTER.test(name.slice(-100));
}

export function stemOf({ name }: Stop): string {
  return name
    .slice(-100)
    .replace(COUNTER, '')
    .replace(/^[\s_.#-]+|[\s_.#-]+$/g, '');
}

export function roleOf({ name, kind }: Stop): 'start' | 'goal' | 'step' {
  for (const label of [name, kind]) {
    if (saysStart(label)) return 'start';
    if (saysEnd(label)) return 'goal';
  }
  return 'step';
}

export function isNamedWaypoint({ name, kind, purpose }: Stop): boolean {
  const label = `${name} ${kind}`;
  return purpose !== 'scenery' && (purpose === 'path' || saysPath(label) || saysStep(label) || /^\d+$/.test(name));
}

/** A waypoint may be called after the lake or the tower beside it, so a few such names prove nothing. */
export function areScenery(stops: Stop[]): boolean {
  return 2 * stops.filter(({ purpose, setting }) => (purpose ?? setting) === 'scenery').length > stops.length;
}

/** The same for the stops of a layer that a designer would take for one set. */
export function kinOf(stop: Stop): string {
  return JSON.stringify([stop.layer.name, stop.kind, stop.shape, isCounted(stop) ? stemOf(stop).toLowerCase() : '']);
}

export function titleOf({ name, kind, middle: { x, y } }: Stop): string {
  return `${name || kind || 'the object'} at (${figure(x)}, ${figure(y)})`.slice(-80);
}
