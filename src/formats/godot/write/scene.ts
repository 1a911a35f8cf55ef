import { distinctNames } from '../../../level/distinctNames.ts';
import { markerName } from '../../../level/markerLooks.ts';
import { sceneOffsetOf } from '../../../level/sceneOffset.ts';
import type { Level } from '../../../level/schema.ts';
import type { FlatRoute } from '../../geometry/routes.ts';
import { pixelSpaceOf } from '../../geometry/space.ts';
import { ifAny } from '../../import/survey.ts';
import { withoutReserved } from '../../notes.ts';
import { curveOf } from './curve.ts';
import { Literal, metadata, nodeName, section, vector } from './values.ts';

const MARKERS = 'Markers';

export function sceneOf(level: Level, routes: FlatRoute[]): string {
  const { name, grid, paths, markers = [] } = level;
  const pixels = pixelSpaceOf(level);
  const curves = routes.map((route) => curveOf(route, pixels));
  const rootsChild = distinctNames();
  rootsChild(MARKERS);

  const resources = curves.map(({ points, bakeInterval }, index) =>
    section('sub_resource', { type: 'Curve2D', id: index + 1 }, { bake_interval: bakeInterval, ['_data']: { points } }),
  );
  const offset = sceneOffsetOf(level);
  const root = section(
    'node',
    { name: nodeName(name, 'Level'), type: 'Node2D' },
    {
      ...(offset && { position: vector({ x: pixels.size(offset.x), y: pixels.size(offset.y) }) }),
      ...metadata({
        name,
        tile_size: grid.tileSize,
        grid_size: vector({ x: grid.width, y: grid.height }),
        ...ifAny(withoutReserved(level.properties)),
      }),
    },
  );
  const pathNodes = routes.map((route, index) => {
    const { id, properties } = paths[route.start.path]!;
    const { loopTo, waypoints } = curves[index]!;
    return section(
      'node',
      { name: rootsChild(nodeName(route.name, 'Route')), type: 'Path2D', parent: '.' },
      {
        curve: new Literal(`SubResource( ${index + 1} )`),
        ...metadata({
          name: route.name,
          path: id,
          share: route.share,
          loop_to: loopTo,
          ...ifAny(properties),
          waypoints,
        }),
      },
    );
  });
  const heading = section('gd_scene', { load_steps: routes.length + 1, format: 2 });
  return [heading, ...resources, root, ...pathNodes, ...(markers.length > 0 ? markerNodes(level) : [])].join('\n');
}

/** Godot 4 opens a `Position2D` as a `Marker2D`. */
function markerNodes(level: Level): string[] {
  const { size, place } = pixelSpaceOf(level);
  const distinct = distinctNames();
  const nodes = (level.markers ?? []).map((marker) => {
    const { id, kind, name, width, height, properties } = marker;
    const area = width > 0 || height > 0 ? vector({ x: size(width), y: size(height) }) : undefined;
    return section(
      'node',
      {
        name: distinct(nodeName(markerName(marker), 'Marker')),
        type: 'Position2D',
        parent: MARKERS,
        groups: kind ? [kind] : undefined,
      },
      { position: vector(place(marker)), ...metadata({ id, kind, name, size: area, ...ifAny(properties) }) },
    );
  });
  return [section('node', { name: MARKERS, type: 'Node2D', parent: '.' }), ...nodes];
}
