import type { Point } from '../../level/geometry.ts';
import type { Properties } from '../../level/schema.ts';
import { kindOf } from '../import/markersFrom.ts';
import type { FoundMarker } from '../import/survey.ts';
import { purposeFrom, purposeOf } from '../import/vocabulary.ts';
import type { Stop } from '../objects/stop.ts';
import { entityRef, type Entity, type Field, type Layer } from './schema.ts';

/** An entity at its place on the map, in cells. */
export interface PlacedEntity extends Stop {
  entity: Entity;
  layer: { name: string; instance: Layer };
  size: { width: number; height: number };
  /** Its fields that properties cannot hold. */
  lostFields: string[];
}

export function placeEntities(layers: Layer[], tileSize: number): PlacedEntity[] {
  return layers.flatMap((instance) => {
    const layer = { name: instance.__identifier, instance };
    const setting = purposeOf(layer.name);
    return instance.entityInstances.map((entity): PlacedEntity => {
      const { __identifier: kind, iid = '', fieldInstances } = entity;
      const lost = new Set<string>();
      const properties = propertiesFrom(fieldInstances, lost);
      const name = [properties.name, properties.Name].find((value) => typeof value === 'string') ?? '';
      return {
        entity,
        layer,
        id: iid,
        name,
        kind,
        properties,
        setting,
        lostFields: [...lost],
        ...extentOf(entity, instance, tileSize),
        shape: 'entity',
        references: fieldInstances.flatMap(referencesIn),
        purpose: purposeFrom(kind, properties),
      };
    });
  });
}

/** An entity's `px` is where its pivot is in its layer. One from before LDtk wrote these fills its cell. */
function extentOf(entity: Entity, layer: Layer, tileSize: number): Pick<PlacedEntity, 'middle' | 'size'> {
  const { __gridSize: cell, __pxTotalOffsetX, __pxTotalOffsetY } = layer;
  const { __grid, px, __pivot = [0, 0], width = cell, height = cell } = entity;
  const middle = (axis: 0 | 1, side: number, offset: number): number =>
    ((px ? px[axis] + (0.5 - __pivot[axis]) * side : (__grid[axis] + 0.5) * cell) + offset) / tileSize - 0.5;
  return {
    middle: { x: middle(0, width, __pxTotalOffsetX), y: middle(1, height, __pxTotalOffsetY) },
    size: { width: width / tileSize, height: height / tileSize },
  };
}

function referencesIn({ __identifier, __type, __value }: Field): [string, string][] {
  if (!__type.includes('EntityRef')) return [];
  return [__value].flat().flatMap((value, i): [string, string][] => {
    const { data } = entityRef.safeParse(value);
    return data ? [[Array.isArray(__value) ? `${__identifier}.${i}` : __identifier, data.entityIid]] : [];
  });
}

/** A layer has its own grid and offset. */
export function placeOfCell({ cx, cy }: { cx: number; cy: number }, layer: Layer, tileSize: number): Point {
  const along = (cell: number, offset: number): number => ((cell + 0.5) * layer.__gridSize + offset) / tileSize - 0.5;
  return { x: along(cx, layer.__pxTotalOffsetX), y: along(cy, layer.__pxTotalOffsetY) };
}

export function propertiesFrom(fields: Field[], lost: Set<string>): Properties {
  const entries: [string, Properties[string]][] = [];
  for (const { __identifier: name, __value: value } of fields) {
    const isNumber = typeof value === 'number' && Number.isFinite(value);
    if (isNumber || typeof value === 'string' || typeof value === 'boolean') entries.push([name, value]);
    else if (Array.isArray(value) ? value.length > 0 : value) lost.add(name);
  }
  return Object.fromEntries(entries);
}

export function markerOf(placed: PlacedEntity, paths: number[]): FoundMarker {
  const { entity, kind, name, layer, middle, size, properties, lostFields } = placed;
  return {
    ...kindOf({ type: kind, name, layer: layer.name }, size),
    name,
    source: entity.iid,
    ...middle,
    ...size,
    properties,
    paths,
    lostFields,
    isHidden: !layer.instance.visible,
  };
}

/** The cells of the entities whose names say where a road starts and ends. */
export function marksIn(layers: Layer[], tileSize: number): { starts: Point[]; exits: Point[] } {
  const named = (pattern: RegExp): Point[] =>
    placeEntities(layers, tileSize)
      .filter(({ kind }) => pattern.test(kind))
      .map(
        ({
          entity: {
            __grid: [cx, cy],
          },
          layer,
          middle,
          size,
        }) => {
          const cell = placeOfCell({ cx, cy }, layer.instance, tileSize);
          // An entity that spans the road's width marks it with its middle.
          return {
            x: Math.round(size.width > 2 ? middle.x : cell.x),
            y: Math.round(size.height > 2 ? middle.y : cell.y),
          };
        },
      );
  return { starts: named(/^(enemy_?)?(spawn|start)/i), exits: named(/^(enemy_?)?(goal|exit|end(?![a-oq-z]))/i) };
}
