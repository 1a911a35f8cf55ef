import { levelName } from '../../level/wording.ts';
import type { Format } from '../format.ts';
import { lossesOf } from '../geometry/losses.ts';
import { flatRoutes } from '../geometry/routes.ts';
import { pixelSpaceOf } from '../geometry/space.ts';
import { withinLimits } from '../routes/PastLimit.ts';
import { xmlWriter } from '../xml/writer.ts';
import { FONT_SIZE, INK, layer, PAPER, title, type Drawing } from './write/drawing.ts';
import { groundLayers } from './write/ground.ts';
import { markerLabels, markersLayer, towersLayer } from './write/markers.ts';
import { routesLayer, spawnLabels } from './write/routes.ts';

export const svg: Format = {
  id: 'svg',
  label: 'SVG',
  extension: 'svg',
  downloadExtension: 'marchline.svg',
  mimeType: 'image/svg+xml',
  syntax: 'SVG',
  family: { name: 'SVG', purpose: 'The map and its routes as a drawing.' },
  signature: 'data-tile-size',
  write: withinLimits((level) => {
    const routes = flatRoutes(level);
    const { finish, ...xml } = xmlWriter('  ');
    const drawing: Drawing = { level, ...xml, ...pixelSpaceOf(level) };
    const { size } = drawing;
    const [width, height] = [size(level.grid.width), size(level.grid.height)];
    const root = {
      xmlns: 'http://www.w3.org/2000/svg',
      'xmlns:xlink': 'http://www.w3.org/1999/xlink',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      'data-tile-size': level.grid.tileSize,
    };
    const names = layer(drawing, 'names', [...spawnLabels(drawing, routes), ...markerLabels(drawing)], {
      'font-family': 'Inter, system-ui, sans-serif',
      'font-size': size(FONT_SIZE),
      'font-weight': 600,
      'text-anchor': 'middle',
      fill: PAPER,
      stroke: INK,
      'stroke-width': size(FONT_SIZE / 4),
      'stroke-linejoin': 'round',
      'paint-order': 'stroke',
    });
    const layers = [
      groundLayers(drawing),
      markersLayer(drawing),
      routesLayer(drawing, routes),
      towersLayer(drawing),
      names,
    ];
    const { text, messages } = finish(
      xml.element('svg', root, [...title(drawing, levelName(level)), ...layers.flat()]),
    );
    const held = ['tiles', 'markers', 'towers', 'the background image'] as const;
    return { text, messages: [...lossesOf(level, routes, held, 'a dotted part of its line'), ...messages] };
  }),
};
