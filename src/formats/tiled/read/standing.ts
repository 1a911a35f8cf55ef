import { purposeFrom, saysSide, type Purpose } from '../../import/vocabulary.ts';
import type { Stop, Way } from '../../objects/stop.ts';
import { LINK_CLASS } from '../conventions.ts';
import { isNoted } from './noted.ts';
import type { MapObject } from './objects.ts';
import { ownPurposeOf } from './stops.ts';

/** How much a find is like a path, the likest first. A find is named where the map calls it a path. */
export const STANDING = {
  namedLine: 0,
  namedSequence: 1,
  line: 2,
  sequence: 3,
  hiddenNamedLine: 4,
  hiddenSequence: 5,
  hiddenLine: 6,
  guess: 7,
  scenery: 8,
};

/** More nameless lines than this are as likely to be walls as lanes. */
const MOST_LANES = 4;

/** Only the finds of this standing are taken by default, and scenery never is. */
export function bestStanding(standings: number[]): number {
  return standings.reduce((least, standing) => Math.min(least, standing), STANDING.guess);
}

export function standingOfWay({ evidence }: Way<Stop>, isChain: boolean, isVisible: boolean): number {
  if (evidence === 'against') return STANDING.scenery;
  if (evidence === 'weak') return STANDING.guess;
  if (!isVisible) return STANDING.hiddenSequence;
  if (evidence === 'shaped') return STANDING.sequence;
  return isChain ? STANDING.namedLine : STANDING.namedSequence;
}

/** On a layer of paths, an open line may be called after the lake or the tower that it passes. */
export function purposeOfLine(line: MapObject): Purpose | undefined {
  const { name, type, shape, properties, layer } = line;
  if (type === LINK_CLASS) return 'scenery';
  if (layer.purpose !== 'path' || shape !== 'polyline') return ownPurposeOf(line) ?? layer.purpose;
  return purposeFrom(type, properties) ?? purposeFrom(`${name} path`, {});
}

/** Judges each of a map's lines beside the others. */
export function lineJudge(lines: MapObject[]): (line: MapObject) => { standing: number; doubt?: string } {
  const purposes = new Map(lines.map((line) => [line, isNoted(line) ? 'path' : purposeOfLine(line)]));
  const named = lines.filter((line) => purposes.get(line) === 'path');
  const showsNamed = named.some((line) => line.visible || isNoted(line));
  const nameless = (shape: MapObject['shape']): number =>
    lines.filter((line) => !purposes.get(line) && line.shape === shape).length;
  const [polylines, polygons] = [nameless('polyline'), nameless('polygon')];
  const pathClasses = new Set(['', ...named.map(({ type }) => type)]);

  return (line) => {
    const purpose = purposes.get(line);
    if (purpose === 'scenery') return { standing: STANDING.scenery };
    if (purpose) return { standing: line.visible || isNoted(line) ? STANDING.namedLine : STANDING.hiddenNamedLine };
    if (line.shape === 'polygon') {
      const doubt = 'a polygon that the map does not call a path may as well be an area';
      return { standing: polygons === 1 && line.type === '' ? STANDING.guess : STANDING.scenery, doubt };
    }
    const shown = showsNamed && pathClasses.has(line.type) ? STANDING.namedLine : STANDING.line;
    const isDoubted = named.length > 0 || polylines > (saysSide(line.name) ? MOST_LANES : 1);
    return {
      standing: line.visible ? shown : STANDING.hiddenLine,
      ...(isDoubted && { doubt: 'the map has other lines, and does not call this kind a path' }),
    };
  };
}
