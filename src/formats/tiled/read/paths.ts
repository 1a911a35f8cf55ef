import { distinctNames } from '../../../level/distinctNames.ts';
import { counted } from '../../../level/wording.ts';
import { ifAny, type FoundMarker, type FoundPath, type Survey } from '../../import/survey.ts';
import { quote } from '../../message.ts';
import type { Report } from '../../read/report.ts';
import { COLOR_PROPERTY, fromTiledColor, LINK_CLASS, withoutReserved } from '../conventions.ts';
import { textOf } from './document.ts';
import { groupBy } from './groupBy.ts';
import { joinLines } from './joins.ts';
import { isOwnMarker, markerOf, mayBeMarker } from './markers.ts';
import { isNoted, nameWaypoints, notedPath } from './noted.ts';
import type { MapObject } from './objects.ts';
import { propertiesOf } from './properties.ts';
import { findRuns, type Run } from './runs.ts';
import { isScattered } from './scatter.ts';
import { isScenery, saysPath } from '../../import/vocabulary.ts';

/** Only the finds of the best standing present are taken by default, and a scatter never is. */
const STANDING = { line: 0, run: 1, hiddenLine: 2, hiddenRun: 3, doubtfulRun: 4, doubtfulLine: 5, scatter: 6 };

interface Find {
  path: Omit<FoundPath, 'likely'>;
  objects: MapObject[];
  standing: number;
  /** Whether its names say that it is a path, so that it gives no markers even when it is not taken. */
  isSure: boolean;
}

export function findPaths(all: MapObject[], report: Report): Pick<Survey, 'paths' | 'links' | 'markers'> {
  const objects = all.filter((object) => !isOwnMarker(object));
  const drawn = objects.filter(
    ({ shape, points }) => (shape === 'polyline' || shape === 'polygon') && points.length > 0,
  );
  for (const line of drawn) nameWaypoints(line, report);
  const { links, linkLines } = joinLines(drawn, report);
  const lines = drawn.filter((line) => !linkLines.has(line)).map(lineFind);
  const hasLines = lines.some(({ standing }) => standing === STANDING.line);
  const runs = findRuns(objects.filter((object) => !isTower(object))).filter(({ clear }) => clear || !hasLines);
  // One nameless run of assorted tile objects may be a path of arrows. Several are decoration.
  const plausible = runs.filter((run) => !isAssorted(run));
  const finds = [...lines, ...(runs.length - plausible.length > 1 ? plausible : runs).map(runFind)];
  const used = new Set([...linkLines, ...finds.flatMap((find) => find.objects)]);
  const unused = objects.filter((object) => !used.has(object));
  const warningsWithout = reportUnused(unused.filter(mayBeMarker), report);
  reportUnused(
    unused.filter((object) => !mayBeMarker(object)),
    report,
  );

  const best = finds.reduce((least, { standing }) => Math.min(least, standing), STANDING.doubtfulLine);
  const distinct = distinctNames();
  const paths = finds.map(({ path, standing }) => ({ ...path, name: distinct(path.name), likely: standing === best }));
  return { paths, links, markers: { found: findMarkers(all, finds), warningsWithout } };
}

/** All that no path is sure to be made of. */
function findMarkers(objects: MapObject[], finds: Find[]): FoundMarker[] {
  const pathsOf = new Map<MapObject, number[]>();
  for (const [index, find] of finds.entries()) {
    for (const object of find.objects) if (!pathsOf.get(object)?.push(index)) pathsOf.set(object, [index]);
  }
  const isSure = (index: number): boolean => finds[index]!.isSure;
  return objects
    .filter((object) =>
      isOwnMarker(object) ? object.points.length > 0 : mayBeMarker(object) && !pathsOf.get(object)?.some(isSure),
    )
    .map((object) => markerOf(object, pathsOf.get(object) ?? []));
}

function isTower(object: MapObject): boolean {
  return object.shape === 'point' && isNoted(object);
}

function isAssorted({ clear, objects }: Run): boolean {
  return (
    !clear &&
    objects.every(({ shape }) => shape === 'tile') &&
    new Set(objects.map(({ sprite }) => sprite.gid)).size > 1
  );
}

function lineFind(object: MapObject): Find {
  const { layer, name, type, shape, visible, points } = object;
  const own = `${name} ${type}`;
  const doubtful =
    type === LINK_CLASS || (!saysPath(own) && isScenery(shape === 'polygon' ? `${own} ${layer.name}` : layer.name));
  const outline = { name: name || layer.name, points, closed: shape === 'polygon' };
  if (isNoted(object)) {
    const { properties: inherited, ...described } = describe(shape, object, {});
    const { properties, ...noted } = notedPath(object);
    const path = { ...outline, ...described, ...noted, ...ifAny({ ...inherited, ...properties }) };
    return { path, objects: [object], standing: STANDING.line, isSure: true };
  }
  return {
    path: { ...outline, ...describe(shape, object, object.properties) },
    objects: [object],
    standing: doubtful ? STANDING.doubtfulLine : visible ? STANDING.line : STANDING.hiddenLine,
    isSure: saysPath(`${own} ${layer.name}`),
  };
}

function runFind({ name, objects, clear }: Run): Find {
  const middle = objects[Math.floor((objects.length - 1) / 2)]!;
  const points = objects.map((object) => ({ ...object.points[0]!, ...ifAny(object.properties) }));
  const noun = objects.every(({ shape }) => shape === middle.shape) ? `${middle.shape} object` : 'object';
  const doubtful = isScattered(objects) ? STANDING.scatter : STANDING.doubtfulRun;
  return {
    path: { name, points, closed: false, ...describe(counted(objects.length, noun), middle, {}) },
    objects,
    standing: !clear ? doubtful : middle.visible ? STANDING.run : STANDING.hiddenRun,
    isSure: clear,
  };
}

function describe(
  what: string,
  { id, layer, visible }: MapObject,
  own: MapObject['properties'],
): Pick<FoundPath, 'origin' | 'serial' | 'color' | 'properties'> {
  const properties = withoutReserved({ ...propertiesOf(layer.node), ...own });
  const ownColor = fromTiledColor(properties[COLOR_PROPERTY]);
  if (ownColor) delete properties[COLOR_PROPERTY];
  const color = ownColor ?? fromTiledColor(textOf(layer.node, 'color'));
  const origin = `${what} on layer ${layer.name}${visible ? '' : ' (hidden)'}`;
  return { origin, ...(Number(id) > 0 && { serial: Number(id) }), ...(color ? { color } : {}), ...ifAny(properties) };
}

function reportUnused(unused: MapObject[], report: Report): string[] {
  return groupBy(unused, ({ layer }) => layer).map((group) => {
    const { layer, offset } = group[0]!;
    const names = [
      ...new Set(group.map(({ name, type, shape }) => (name || type ? quote(name || type) : `unnamed ${shape}`))),
    ];
    const examples = `${names.slice(0, 3).join(', ')}${names.length > 3 ? ' and others' : ''}`;
    const text = `Left out, as part of no path: ${counted(group.length, 'object')} on layer ${quote(layer.name)} (${examples}).`;
    report.warn(offset, () => text);
    return text;
  });
}
