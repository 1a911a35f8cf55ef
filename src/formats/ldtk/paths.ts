import { counted } from '../../level/wording.ts';
import type { FoundLink, FoundMarker, FoundPath } from '../import/survey.ts';
import { quote } from '../message.ts';
import { findWays } from '../objects/findWays.ts';
import type { Way } from '../objects/stop.ts';
import { markerOf, placeEntities, type PlacedEntity } from './entities.ts';
import { isPointField, pointPathFinder } from './pointPaths.ts';
import type { Layer, LdtkProject } from './schema.ts';

export interface Entities {
  paths: FoundPath[];
  links: FoundLink[];
  markers: FoundMarker[];
  /** The kinds of entity that gave no path. */
  others: Set<string>;
  /** Fields that properties cannot hold. */
  lostFields: Set<string>;
  warnings: string[];
}

/** The paths of point fields, of references and of numbered entities, and a marker for each other entity. */
export function surveyEntities(layers: Layer[], project: LdtkProject, tileSize: number, hasRoad: boolean): Entities {
  const entities = placeEntities(layers, tileSize);
  const found: Entities = { paths: [], links: [], markers: [], others: new Set(), lostFields: new Set(), warnings: [] };
  const pathsOf = new Map(entities.map((entity) => [entity, new Array<number>()]));
  const add = (path: FoundPath, members: PlacedEntity[], isUsed: (field: string) => boolean): void => {
    const index = found.paths.push(path) - 1;
    for (const member of members) {
      pathsOf.get(member)!.push(index);
      for (const field of member.lostFields) if (!isUsed(field)) found.lostFields.add(field);
    }
  };

  const pointPathsOf = pointPathFinder(project, tileSize);
  for (const placed of entities) {
    const pointFields = new Set(placed.entity.fieldInstances.filter(isPointField).map((field) => field.__identifier));
    for (const path of pointPathsOf(placed)) add(path, [placed], (field) => pointFields.has(field));
  }

  const isInLikelyPath = (entity: PlacedEntity): boolean =>
    pathsOf.get(entity)!.some((index) => found.paths[index]!.likely);
  const { chains, sequences, links } = findWays(entities, (_, text) => found.warnings.push(text));
  // Every entity has a kind, so a sequence that nothing calls a path is a row of coins.
  const offered = sequences.filter(
    (sequence) => (sequence.evidence === 'named' || sequence.orderedBy) && !sequence.stops.some(isInLikelyPath),
  );
  const isSure = (way: Way<PlacedEntity>): boolean =>
    way.orderedBy !== undefined && ['named', 'shaped'].includes(way.evidence) && way.stops[0]!.layer.instance.visible;
  const ways = [...chains, ...offered];
  const hasBetter = hasRoad || found.paths.some(({ likely }) => likely) || ways.some(isSure);
  const serials = new Map(entities.map((entity, i) => [entity, found.paths.length + i]));
  for (const way of ways) {
    const { name, stops, points, closed, evidence, orderedBy, doubt } = way;
    const { layer, kind } = stops[Math.floor(stops.length / 2)]!;
    const what = `${counted(stops.length, 'entity', 'entities')}${orderedBy ? ` by ${quote(orderedBy)}` : ''}`;
    const path = {
      points,
      closed,
      doubt,
      serial: serials.get(stops[0]!),
      name: name.startsWith(stops[0]!.layer.name) ? kind + name.slice(stops[0]!.layer.name.length) : name,
      likely: isSure(way) || (!hasBetter && evidence !== 'against'),
      origin: `${what} on ${layer.instance.visible ? '' : 'hidden '}layer ${layer.name}`,
    };
    add(path, stops, (field) => way.followed?.has(field) ?? false);
  }

  found.links = links;
  for (const [entity, paths] of pathsOf) {
    if (paths.length === 0) found.others.add(entity.kind);
    if (!isInLikelyPath(entity)) found.markers.push(markerOf(entity, paths));
  }
  return found;
}
