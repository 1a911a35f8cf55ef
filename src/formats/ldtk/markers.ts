import { kindOf } from '../import/markersFrom.ts';
import type { FoundMarker } from '../import/survey.ts';
import type { Properties } from '../../level/schema.ts';
import type { Entity, Layer } from './schema.ts';

/** An entity's `px` is where its pivot is in its layer. One from before LDtk wrote these fills its cell. */
export function markerOf(
  entity: Entity,
  layer: Layer,
  tileSize: number,
  fields: Properties,
): Omit<FoundMarker, 'paths'> {
  const { __gridSize: cell, __pxTotalOffsetX, __pxTotalOffsetY } = layer;
  const { __identifier: type, __grid, px, __pivot = [0, 0], width = cell, height = cell } = entity;
  const middle = (axis: 0 | 1, side: number, offset: number): number =>
    ((px ? px[axis] + (0.5 - __pivot[axis]) * side : (__grid[axis] + 0.5) * cell) + offset) / tileSize - 0.5;
  const size = { width: width / tileSize, height: height / tileSize };
  const name = [fields.name, fields.Name].find((value) => typeof value === 'string') ?? '';
  return {
    ...kindOf({ type, name, layer: layer.__identifier }, size),
    name,
    source: entity.iid,
    x: middle(0, width, __pxTotalOffsetX),
    y: middle(1, height, __pxTotalOffsetY),
    ...size,
    properties: fields,
    isHidden: !layer.visible,
  };
}
