import type { Point } from '../../../level/geometry.ts';
import { DEFAULT_TILE_COLOR, pathColor } from '../../../level/looks.ts';
import { hasHandles } from '../../../level/handles.ts';
import type { Level, Path, Properties, Waypoint } from '../../../level/schema.ts';
import { tileIndexes } from '../../../level/tiles.ts';
import { nameOf } from '../../../level/wording.ts';
import { inRows } from '../../collections.ts';
import { MARKER_NOTE, NOTE, withoutReserved } from '../../notes.ts';
import { COLOR_PROPERTY, LINK_CLASS, toTiledColor } from '../conventions.ts';
import { withoutNoise } from '../precision.ts';
import { linesOf } from './lines.ts';

// A level in Tiled's terms, ready for either syntax.

export interface TiledProperty {
  name: string;
  type: 'string' | 'int' | 'float' | 'bool' | 'color';
  value: string | number | boolean;
}

export interface TiledObject extends Point {
  id: number;
  name: string;
  type: string;
  shape: 'polyline' | 'polygon' | 'point' | 'rectangle';
  /** Of a rectangle, whose place is its top-left corner. */
  width?: number;
  height?: number;
  hidden?: boolean;
  /** From the object's own place. */
  corners: Point[];
  properties: TiledProperty[];
}

export interface TiledMap {
  header: Record<string, string | number> & { width: number; height: number; tilewidth: number; tileheight: number };
  properties: TiledProperty[];
  tiles: { id: number; type: string; color: string; properties: TiledProperty[] }[];
  /** Empty where the level has no tiles. Otherwise the tile layer has the id 1. */
  rows: number[][];
  objectLayers: { id: number; name: string; color: string; objects: TiledObject[] }[];
}

export function tiledTileSize({ grid }: Level): number {
  return Math.max(1, Math.round(grid.tileSize));
}

/** What either syntax says of the one tileset, whose tiles are `side` pixels square. */
export function tilesetHeader(tiles: TiledMap['tiles'], side: number): object {
  return { firstgid: 1, name: 'Tiles', tilewidth: side, tileheight: side, tilecount: tiles.length, columns: 0 };
}

export function toTiledMap(level: Level): TiledMap {
  const { width, height } = level.grid;
  const size = tiledTileSize(level);
  const types = level.tiles?.types ?? [];
  // The first type with a symbol is the one that cells show.
  const owners = new Map(types.map(({ symbol }, id) => [symbol, id] as const).toReversed());
  const tiles = types.map(({ symbol, name, color = DEFAULT_TILE_COLOR, walkable, buildable }, id) => ({
    id,
    type: name,
    color: toTiledColor(color) ?? toTiledColor(DEFAULT_TILE_COLOR)!,
    properties: typed({ buildable, walkable, ...(owners.get(symbol) === id && { [NOTE.symbol]: symbol }) }, color),
  }));
  const rows =
    tiles.length > 0
      ? inRows(
          tileIndexes(level).map((index) => index + 1),
          width,
        )
      : [];
  const objectLayers = objectLayersOf(level, size).map((layer, i) => ({ id: i + (rows.length > 0 ? 2 : 1), ...layer }));
  return {
    header: {
      version: '1.8',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      width,
      height,
      tilewidth: size,
      tileheight: size,
      nextlayerid: objectLayers.at(-1)!.id + 1,
      nextobjectid: objectLayers.reduce((next, { objects }) => next + objects.length, 1),
    },
    properties: typed({ ...withoutReserved(level.properties), [NOTE.name]: level.name }),
    tiles,
    rows,
    objectLayers,
  };
}

function objectLayersOf(level: Level, size: number): Omit<TiledMap['objectLayers'][number], 'id'>[] {
  let lastId = 0;
  const pixels = (cells: number): number => withoutNoise(cells * size);
  function object(
    points: Point[],
    fields: Pick<TiledObject, 'name' | 'type' | 'shape' | 'width' | 'height' | 'hidden' | 'properties'>,
  ): TiledObject {
    const origin = points[0]!;
    const corners = points.map(({ x, y }) => ({ x: pixels(x - origin.x), y: pixels(y - origin.y) }));
    return { id: ++lastId, ...fields, x: pixels(origin.x + 0.5), y: pixels(origin.y + 0.5), corners };
  }

  const { lines, otherLinks } = linesOf(level);
  const colors = new Map(level.paths.map((path, i) => [path, pathColor(level, i)]));
  const towerNames = new Map(level.towerTypes.map((type) => [type.id, nameOf(type)]));
  // The paths are the first objects, so their ids count from 1.
  const objectIds = new Map(lines.flatMap(({ path }, i) => path.waypoints.map((waypoint) => [waypoint, i + 1])));
  const joins = (from?: Waypoint, to?: Waypoint): Properties => ({
    ...(from && { [NOTE.from]: objectIds.get(from)!, [NOTE.fromWaypoint]: from.id }),
    ...(to && { [NOTE.to]: objectIds.get(to)!, [NOTE.toWaypoint]: to.id }),
  });
  const paths = lines.map(({ path, points, closed, fork, merge }) => {
    const properties = typed(
      { ...withoutReserved(path.properties), ...joins(fork, merge), ...notesOn(path) },
      colors.get(path),
    );
    const shape = closed ? 'polygon' : 'polyline';
    return object(points, { name: nameOf(path), type: 'path', shape, hidden: path.hidden, properties });
  });
  const links = otherLinks.map((ends) => {
    const name = `${ends[0].id} to ${ends[1].id}`;
    return object(ends, { name, type: LINK_CLASS, shape: 'polyline', properties: typed(joins(...ends)) });
  });
  const towers = level.towers.map((tower) => {
    const name = towerNames.get(tower.type) ?? tower.type;
    const properties = typed({ ...withoutReserved(tower.properties), [NOTE.id]: tower.id });
    return object([tower], { name, type: 'tower', shape: 'point', properties });
  });
  const markers = (level.markers ?? []).map(({ id, kind: type, name, x, y, width, height, properties: own }) => {
    const fields = { name, type, properties: typed({ ...withoutReserved(own), [MARKER_NOTE]: id }) };
    if (width === 0 && height === 0) return object([{ x, y }], { ...fields, shape: 'point' });
    const corner = { x: x - width / 2, y: y - height / 2 };
    return object([corner], { ...fields, shape: 'rectangle', width: pixels(width), height: pixels(height) });
  });
  return [
    { name: 'Paths', color: '#ffb648', objects: paths },
    { name: 'Links', color: '#f4f1e8', objects: links },
    { name: 'Towers', color: '#7fe3ff', objects: towers },
    { name: 'Markers', color: '#d7b3ff', objects: markers },
  ].filter(({ objects }, i) => i === 0 || objects.length > 0);
}

function notesOn({ id, name, smooth, cornerRadius, locked, waypoints }: Path): Properties {
  const handles = waypoints.filter(hasHandles).map((each) => [each.id, { in: each.in, out: each.out }]);
  return {
    [NOTE.id]: id,
    [NOTE.waypoints]: JSON.stringify(waypoints.map((waypoint) => waypoint.id)),
    ...(name === '' && { [NOTE.name]: name }),
    ...(smooth && { [NOTE.smooth]: true }),
    ...(cornerRadius && { [NOTE.cornerRadius]: cornerRadius }),
    ...(handles.length > 0 && { [NOTE.handles]: JSON.stringify(Object.fromEntries(handles)) }),
    ...(locked && { [NOTE.locked]: true }),
  };
}

/** The game's own property named `color` keeps that name. */
function typed(properties: Properties, color?: string): TiledProperty[] {
  const list = Object.entries(properties).map(([name, value]): TiledProperty => {
    if (typeof value === 'number') return { name, type: value === (value | 0) ? 'int' : 'float', value };
    return { name, type: typeof value === 'boolean' ? 'bool' : 'string', value };
  });
  if (color === undefined) return list;
  const name = Object.hasOwn(properties, COLOR_PROPERTY) ? NOTE.color : COLOR_PROPERTY;
  const value = toTiledColor(color);
  return [...list, { name, type: value ? 'color' : 'string', value: value ?? color }];
}
