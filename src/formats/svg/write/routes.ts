import { legPoints, type Leg } from '../../../core/internal.ts';
import type { Point } from '../../../level/geometry.ts';
import { pathColor } from '../../../level/looks.ts';
import { nameOf } from '../../../level/wording.ts';
import { walkedPieces } from '../../geometry/pieces.ts';
import type { FlatRoute } from '../../geometry/routes.ts';
import { INK, label, layer, PAPER, title, type Drawing } from './drawing.ts';

/** In cells. */
const LINE_WIDTH = 0.16;
const DOT_GAP = 0.4;
const MOST_DOTS = 50;

/** A ring for a spawn and an arrow for an exit, in line widths, and the shadow that lifts a line off any tile. */
function decorations({ level, element, size }: Drawing): string[] {
  const marker = (id: string, shape: string[]): string[] =>
    element('marker', { id, viewBox: '-2 -2 4 4', markerWidth: 4, markerHeight: 4, orient: 'auto' }, shape);
  const paint = { fill: PAPER, stroke: INK, 'stroke-width': 0.35, 'stroke-linejoin': 'round' };
  const area = { x: 0, y: 0, width: size(level.grid.width), height: size(level.grid.height) };
  return element('defs', {}, [
    ...marker('spawn', element('circle', { r: 1.4, ...paint })),
    ...marker('exit', element('polygon', { points: '1.7,0 -1.2,1.5 -1.2,-1.5', ...paint })),
    ...element('filter', { id: 'shadow', filterUnits: 'userSpaceOnUse', ...area }, [
      ...element('feGaussianBlur', { in: 'SourceAlpha', stdDeviation: size(0.025) }),
      ...element('feComponentTransfer', {}, element('feFuncA', { type: 'linear', slope: 3 })),
      ...element('feComposite', { in: 'SourceGraphic' }),
    ]),
  ]);
}

export function routesLayer(drawing: Drawing, routes: FlatRoute[]): string[] {
  const { level, element, size } = drawing;
  const lines = routes.flatMap((route, index) =>
    element(
      'path',
      {
        id: `route-${index + 1}`,
        'data-name': route.name,
        d: outlineOf(drawing, route),
        stroke: pathColor(level, route.start.path),
        ...(route.legs.some(({ from }) => from.teleport) && {
          'stroke-dasharray': dashesOf(route.legs).map(size).join(' '),
        }),
        'marker-start': 'url(#spawn)',
        ...(route.loopLeg < 0 && { 'marker-end': 'url(#exit)' }),
      },
      title(drawing, route.name),
      true,
    ),
  );
  const paint = {
    fill: 'none',
    'stroke-width': size(LINE_WIDTH),
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return [...decorations(drawing), ...layer(drawing, 'routes', lines, { ...paint, filter: 'url(#shadow)' })];
}

/** Each spawn has its path's name. */
export function spawnLabels(drawing: Drawing, routes: FlatRoute[]): string[] {
  const firstLegs = new Map(routes.map(({ start, legs }) => [start, legs[0]!]));
  return [...firstLegs].flatMap(([{ path }, leg]) =>
    label(drawing, nameOf(drawing.level.paths[path]!), legPoints(leg)[0]!),
  );
}

function outlineOf({ place }: Drawing, { legs, loopLeg }: FlatRoute): string {
  const written = (point: Point): string => Object.values(place(point)).join(',');
  const pieces = legs.flatMap(walkedPieces);
  const commands = pieces.map((piece) => `${piece.length === 4 ? 'C' : 'L'}${piece.slice(1).map(written).join(' ')}`);
  return `M${written(pieces[0]![0])} ${commands.join(' ')}${loopLeg === 0 ? ' Z' : ''}`;
}

/** Cells of line and of gap in turn, which keep a route in one piece while its teleports are dotted. */
function dashesOf(legs: Leg[]): number[] {
  const dashes = [0];
  for (const { from, length } of legs) {
    const dots = from.teleport ? Math.min(MOST_DOTS, Math.ceil(length / DOT_GAP)) : 0;
    if (dots === 0) dashes[dashes.length - 1]! += length;
    for (let dot = 0; dot < dots; dot++) dashes.push(length / dots, 0);
  }
  // The pattern must not start again where a curve is a hair longer than its samples.
  return [...dashes.slice(0, -1), dashes.at(-1)! + 1, 0];
}
