import { DEFAULT_TILE_COLOR } from '../../../level/looks.ts';
import { tileIndexes } from '../../../level/tiles.ts';
import { INK, layer, title, type Drawing } from './drawing.ts';

const GROUND = '#8fb383';
/** As on the editor's map. */
const TILE_OPACITY_OVER_IMAGE = 0.45;

/** The ground, the background image, the tiles and the grid's lines. */
export function groundLayers(drawing: Drawing): string[] {
  const { level, element, size } = drawing;
  const { grid, background } = level;
  const whole = { width: size(grid.width), height: size(grid.height) };
  const cell = { width: size(1), height: size(1) };
  const image =
    background &&
    element('image', {
      x: size(background.x),
      y: size(background.y),
      width: size(background.width ?? grid.width),
      height: size(background.height ?? grid.height),
      opacity: background.opacity,
      preserveAspectRatio: 'none',
      'xlink:href': background.image,
    });
  const lines = element('rect', { ...cell, fill: 'none', stroke: INK, 'stroke-width': size(1 / 32), opacity: 0.1 });
  return [
    ...layer(drawing, 'ground', [...element('rect', { ...whole, fill: GROUND }), ...(image ?? [])]),
    ...layer(drawing, 'tiles', tileGroups(drawing), {
      'shape-rendering': 'crispEdges',
      ...(background && { opacity: TILE_OPACITY_OVER_IMAGE }),
    }),
    ...layer(drawing, 'grid', [
      ...element('defs', {}, element('pattern', { id: 'cell', ...cell, patternUnits: 'userSpaceOnUse' }, lines)),
      ...element('rect', { ...whole, fill: 'url(#cell)' }),
    ]),
  ];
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
