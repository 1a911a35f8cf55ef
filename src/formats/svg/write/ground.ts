import { DEFAULT_TILE_COLOR } from '../../../level/looks.ts';
import type { Background } from '../../../level/schema.ts';
import { tileIndexes } from '../../../level/tiles.ts';
import { hasArt } from '../../../level/tileUses.ts';
import { INK, layer, title, type Drawing } from './drawing.ts';

const GROUND = '#98d17f';

/** The ground, the tiles, and then the art that hides them or else the grid's lines. */
export function groundLayers(drawing: Drawing): string[] {
  const { level, element, size } = drawing;
  const whole = { width: size(level.grid.width), height: size(level.grid.height) };
  return [
    ...layer(drawing, 'ground', element('rect', { ...whole, fill: GROUND })),
    ...layer(drawing, 'tiles', tileGroups(drawing), { 'shape-rendering': 'crispEdges' }),
    ...(hasArt(level) ? artLayer(drawing, level.background!) : gridLayer(drawing, whole)),
  ];
}

function artLayer(drawing: Drawing, background: Background): string[] {
  const { level, element, size } = drawing;
  const { image, opacity, x, y, width = level.grid.width, height = level.grid.height } = background;
  const frame = { x: size(x), y: size(y), width: size(width), height: size(height) };
  return layer(drawing, 'art', [
    ...element('rect', { ...frame, fill: GROUND }),
    ...element('image', { ...frame, opacity, preserveAspectRatio: 'none', 'xlink:href': image }),
  ]);
}

function gridLayer(drawing: Drawing, whole: { width: number; height: number }): string[] {
  const { element, size } = drawing;
  const cell = { width: size(1), height: size(1) };
  const lines = element('rect', { ...cell, fill: 'none', stroke: INK, 'stroke-width': size(1 / 32), opacity: 0.1 });
  return layer(drawing, 'grid', [
    ...element('defs', {}, element('pattern', { id: 'cell', ...cell, patternUnits: 'userSpaceOnUse' }, lines)),
    ...element('rect', { ...whole, fill: 'url(#cell)' }),
  ]);
}

/** A group for each tile type, with a rectangle for each run of it along a row. */
function tileGroups(drawing: Drawing): string[] {
  const { level, element, size } = drawing;
  const { width, height } = level.grid;
  const types = level.tiles?.types ?? [];
  const indexes = tileIndexes(level);
  const runs = types.map((): string[] => []);
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 1; x < width; x = end++) {
      const type = indexes[y * width + x]!;
      while (end < width && indexes[y * width + end] === type) end++;
      runs[type]?.push(...element('rect', { x: size(x), y: size(y), width: size(end - x), height: size(1) }));
    }
  }
  return types.flatMap(({ name, symbol, color = DEFAULT_TILE_COLOR }, type) =>
    runs[type]!.length > 0 ? element('g', { fill: color }, [...title(drawing, name || symbol), ...runs[type]!]) : [],
  );
}
