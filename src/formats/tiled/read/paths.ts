import { distinctNames } from '../../../level/distinctNames.ts';
import { counted } from '../../../level/wording.ts';
import { addUnder, groupBy, groupsByKey } from '../../collections.ts';
import { ifAny, type FoundMarker, type FoundPath, type Survey } from '../../import/survey.ts';
import { withoutReserved } from '../../notes.ts';
import { findWays } from '../../objects/findWays.ts';
import type { Way } from '../../objects/stop.ts';
import { listing, quote } from '../../message.ts';
import type { Report } from '../../read/report.ts';
import { COLOR_PROPERTY, fromTiledColor } from '../conventions.ts';
import { textOf } from './document.ts';
import { joinLines, linksOnward } from './joins.ts';
import { isOwnMarker, markerOf, mayBeMarker } from './markers.ts';
import { isNoted, nameWaypoints, notedPath } from './noted.ts';
import type { MapObject } from './objects.ts';
import { hasProperties, propertiesOf } from './properties.ts';
import { bestStanding, lineJudge, purposeOfLine, STANDING, standingOfWay } from './standing.ts';
import { isLine, stopsOf, type TiledStop } from './stops.ts';

interface Find {
  path: Omit<FoundPath, 'likely'>;
  objects: MapObject[];
  standing: number;
  /** Whether its names say that it is a path, so that it gives no markers even when it is not taken. */
  isSure: boolean;
}

export function findPaths(all: MapObject[], report: Report): Pick<Survey, 'paths' | 'links' | 'markers'> {
  const objects = all.filter((object) => !isOwnMarker(object));
  const drawn = objects.filter((object) => isLine(object) && object.points.length > 0);
  for (const line of drawn) nameWaypoints(line, report);
  const { links, linkLines } = joinLines(drawn, report);
  const unlinked = drawn.filter((line) => !linkLines.has(line));
  const judge = lineJudge(unlinked);
  const lines = unlinked.map((line) => lineFind(line, judge(line)));
  const ways = findWays(stopsOf(objects), ({ object }, text) => report.warn(object.offset, () => text));
  const hasLines = lines.some(({ standing }) => standing <= STANDING.line);
  const sequences = ways.sequences.filter(({ evidence }) => evidence === 'named' || evidence === 'shaped' || !hasLines);
  // One nameless sequence of tile objects may be a path of arrows. Several are decoration.
  const sprites = sequences.filter(areSprites);
  const finds = [
    ...lines,
    ...ways.chains.map((chain) => wayFind(chain, true)),
    ...(sprites.length > 1 ? sequences.filter((sequence) => !areSprites(sequence)) : sequences).map((sequence) =>
      wayFind(sequence, false),
    ),
  ];
  const used = new Set([...linkLines, ...finds.flatMap((find) => find.objects)]);
  const unused = objects.filter((object) => !used.has(object));
  const warningsWithout = reportUnused(unused.filter(mayBeMarker), report);
  reportUnused(
    unused.filter((object) => !mayBeMarker(object)),
    report,
  );
  reportLayerProperties(all, used, report);

  const best = bestStanding(finds.map(({ standing }) => standing));
  const distinct = distinctNames();
  const paths = finds.map(({ path, standing }) => ({ ...path, name: distinct(path.name), likely: standing === best }));
  return {
    paths,
    links: [...links, ...linksOnward(unlinked), ...ways.links],
    markers: { found: findMarkers(all, finds), warningsWithout },
  };
}

/** All that no path is sure to be made of. */
function findMarkers(objects: MapObject[], finds: Find[]): FoundMarker[] {
  const pathsOf = new Map<MapObject, number[]>();
  for (const [index, find] of finds.entries()) for (const object of find.objects) addUnder(pathsOf, object, index);
  const isSure = (index: number): boolean => finds[index]!.isSure;
  return objects
    .filter((object) =>
      isOwnMarker(object) ? object.points.length > 0 : mayBeMarker(object) && !pathsOf.get(object)?.some(isSure),
    )
    .map((object) => markerOf(object, pathsOf.get(object) ?? []));
}

function areSprites({ evidence, stops }: Way<TiledStop>): boolean {
  return evidence !== 'named' && evidence !== 'shaped' && stops.every(({ shape }) => shape === 'tile');
}

function lineFind(object: MapObject, { standing, doubt }: { standing: number; doubt?: string }): Find {
  const { layer, name, shape, points } = object;
  const outline = { name: name || layer.name, points, closed: shape === 'polygon' };
  if (isNoted(object)) {
    const { properties: inherited, ...described } = describe(shape, object, {});
    const { properties, ...noted } = notedPath(object);
    const path = { ...outline, ...described, ...noted, ...ifAny({ ...inherited, ...properties }) };
    return { path, objects: [object], standing, isSure: true };
  }
  return {
    path: { ...outline, ...describe(shape, object, object.properties), doubt },
    objects: [object],
    standing,
    isSure: purposeOfLine(object) === 'path',
  };
}

function wayFind(way: Way<TiledStop>, isChain: boolean): Find {
  const { name, stops, points, closed, evidence, orderedBy, doubt } = way;
  const objects = stops.map(({ object }) => object);
  const middle = objects[Math.floor((objects.length - 1) / 2)]!;
  const noun = objects.every(({ shape }) => shape === middle.shape) ? `${middle.shape} object` : 'object';
  const what = `${counted(objects.length, noun)}${orderedBy ? ` by ${quote(orderedBy)}` : ''}`;
  return {
    path: { name, points, closed, ...describe(what, isChain ? objects[0]! : middle, {}), doubt },
    objects,
    standing: standingOfWay(way, isChain, middle.visible),
    isSure: evidence === 'named' || evidence === 'shaped',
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

/** A layer's properties go to its paths, and to nothing else. */
function reportLayerProperties(objects: MapObject[], used: ReadonlySet<MapObject>, report: Report): void {
  const [first, ...others] = [...groupsByKey(objects, ({ layer }) => layer)]
    .filter(([{ node }, onLayer]) => !onLayer.some((object) => used.has(object)) && hasProperties(node))
    .map(([layer]) => layer);
  if (!first) return;
  const names = listing([first, ...others].map(({ name }) => name));
  report.warn(first.node.offset, () => `The custom properties of object layers with no path are left out: ${names}.`);
}
