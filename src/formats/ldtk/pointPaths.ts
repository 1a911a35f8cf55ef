import type { FoundPath } from '../import/survey.ts';
import { purposeOf } from '../import/vocabulary.ts';
import { quote } from '../message.ts';
import { Refusal } from '../read/report.ts';
import { placeOfCell, type PlacedEntity } from './entities.ts';
import { gridPoint, type Field, type Layer, type LdtkProject } from './schema.ts';

export const isPointField = ({ __type }: Field): boolean => __type === 'Array<Point>' || __type === 'Point';

export function hasPointList({ entityInstances }: Layer): boolean {
  return entityInstances.some(({ fieldInstances }) =>
    fieldInstances.some((field) => isPointField(field) && Array.isArray(field.__value) && field.__value.length > 0),
  );
}

const NO_PROJECT = 'only the project says whether LDtk joins these points, and from where';

/** Gives a path for each point field of an entity, as LDtk draws it. */
export function pointPathFinder({ defs }: LdtkProject, tileSize: number): (placed: PlacedEntity) => FoundPath[] {
  const definitions = new Map(defs.entities.map((definition) => [definition.identifier, definition]));
  const modes = new Map(
    defs.entities.flatMap(({ fieldDefs }) => fieldDefs).map((field) => [field.uid, field.editorDisplayMode]),
  );

  return ({ entity, kind, layer: { instance: layer }, middle, size, properties, purpose, setting }) =>
    entity.fieldInstances.filter(isPointField).flatMap((field) => {
      const cells = cellsOf(field);
      if (cells.length === 0) return [];
      const cell = placeOfCell({ cx: entity.__grid[0], cy: entity.__grid[1] }, layer, tileSize);
      const { resizableX, resizableY } = definitions.get(kind) ?? {};
      // A figure with its pivot at its feet, and its middle still on its cell, walks along that cell's row.
      const stands = entity.__pivot?.join() === '0.5,1' && Math.abs(middle.y - cell.y) <= 0.5;
      const start = { x: resizableX ? middle.x : cell.x, y: resizableY && !stands ? middle.y : cell.y };
      const mode = modes.get(field.defUid ?? NaN);
      const meant = purposeOf(field.__identifier) ?? purpose ?? setting;
      // A star's points are each joined to the entity, and in the other modes to nothing.
      const isJoined = mode === undefined || mode.startsWith('PointPath');
      const isUnseen = mode !== 'Points' && mode !== 'PointStar' && meant === 'path';
      const isUnsure = defs.entities.length === 0 && (meant !== 'path' || Math.max(size.width, size.height) > 1);
      return {
        name: `${kind} ${field.__identifier}`,
        points: [start, ...cells.map((each) => placeOfCell(each, layer, tileSize))],
        closed: mode === 'PointPathLoop',
        likely: Array.isArray(field.__value) && (isJoined || isUnseen) && meant !== 'scenery' && layer.visible,
        origin: `points of an entity on ${layer.visible ? '' : 'hidden '}layer ${layer.__identifier}`,
        ...(isUnsure && { doubt: NO_PROJECT }),
        properties,
      };
    });
}

function cellsOf({ __identifier, __value }: Field): { cx: number; cy: number }[] {
  const written: unknown[] = Array.isArray(__value) ? __value : [__value];
  // An entry that was added and never placed is null.
  const { data } = gridPoint.array().safeParse(written.filter((cell) => cell !== null && cell !== undefined));
  if (!data) throw new Refusal(`Not valid LDtk: each point of ${quote(__identifier)} needs numbers "cx" and "cy".`);
  return data;
}
