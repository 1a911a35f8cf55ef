import type { Point } from '../../level/geometry.ts';
import type { Properties } from '../../level/schema.ts';
import type { FoundMarker, FoundPath } from '../import/survey.ts';
import { quote } from '../message.ts';
import { Refusal } from '../read/report.ts';
import { markerOf } from './markers.ts';
import { gridPoint, type Field, type Layer, type Project } from './schema.ts';

export interface Entities {
  paths: FoundPath[];
  markers: FoundMarker[];
  /** The kinds of entity that gave no path. */
  others: Set<string>;
  /** Fields that properties cannot hold. */
  lostFields: Set<string>;
}

const isPointField = ({ __type }: Field): boolean => __type === 'Array<Point>' || __type === 'Point';

export function hasPointList({ entityInstances }: Layer): boolean {
  return entityInstances.some(({ fieldInstances }) =>
    fieldInstances.some((field) => isPointField(field) && Array.isArray(field.__value) && field.__value.length > 0),
  );
}

/** A path for each point field, from its entity's own cell, as LDtk draws it, and a marker for each other entity. */
export function surveyEntities(layers: Layer[], project: Project, tileSize: number): Entities {
  const fieldDefs = project.defs.entities.flatMap((entity) => entity.fieldDefs);
  const displayModes = new Map(fieldDefs.map(({ uid, editorDisplayMode }) => [uid, editorDisplayMode]));
  const found: Entities = { paths: [], markers: [], others: new Set(), lostFields: new Set() };
  for (const layer of layers) {
    for (const entity of layer.entityInstances) {
      const { __identifier: kind, __grid, fieldInstances } = entity;
      const first = found.paths.length;
      const fields = fieldInstances.filter((field) => isPointField(field) && cellsOf(field).length > 0);
      if (fields.length === 0) found.others.add(kind);
      for (const field of fields) {
        const mode = displayModes.get(field.defUid ?? NaN);
        found.paths.push({
          name: `${kind} ${field.__identifier}`,
          points: [{ cx: __grid[0], cy: __grid[1] }, ...cellsOf(field)].map((cell) => onMap(cell, layer, tileSize)),
          closed: mode === 'PointPathLoop',
          // A star's points are each joined to the entity, and not to one another.
          likely: Array.isArray(field.__value) && mode !== 'PointStar' && layer.visible,
          origin: `points of an entity on ${layer.visible ? '' : 'hidden '}layer ${layer.__identifier}`,
          properties: propertiesFrom(
            fieldInstances.filter((other) => !isPointField(other)),
            found.lostFields,
          ),
        });
      }
      if (found.paths.slice(first).some(({ likely }) => likely)) continue;
      const lost = new Set<string>();
      const marker = markerOf(entity, layer, tileSize, propertiesFrom(fieldInstances, lost));
      found.markers.push({ ...marker, paths: fields.map((_, i) => first + i), lostFields: [...lost] });
    }
  }
  return found;
}

function cellsOf({ __identifier, __value }: Field): { cx: number; cy: number }[] {
  const written: unknown[] = Array.isArray(__value) ? __value : [__value];
  // An entry that was added and never placed is null.
  const { data } = gridPoint.array().safeParse(written.filter((cell) => cell !== null && cell !== undefined));
  if (!data) throw new Refusal(`Not valid LDtk: each point of ${quote(__identifier)} needs numbers "cx" and "cy".`);
  return data;
}

/** A layer has its own grid and offset. */
function onMap({ cx, cy }: { cx: number; cy: number }, layer: Layer, tileSize: number): Point {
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

/** The cells of the entities whose names say where a road starts and ends. */
export function marksIn(layers: Layer[], tileSize: number): { starts: Point[]; exits: Point[] } {
  const named = (pattern: RegExp): Point[] =>
    layers.flatMap((layer) =>
      layer.entityInstances
        .filter(({ __identifier }) => pattern.test(__identifier))
        .map(({ __grid: [cx, cy] }) => onMap({ cx, cy }, layer, tileSize))
        .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })),
    );
  return { starts: named(/^(enemy_?)?(spawn|start)/i), exits: named(/^(enemy_?)?(goal|exit|end(?![a-oq-z]))/i) };
}
