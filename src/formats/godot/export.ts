import type { Format } from '../format.ts';
import { lossesOf } from '../geometry/losses.ts';
import { flatRoutes } from '../geometry/routes.ts';
import { warning } from '../message.ts';
import { withinLimits } from '../routes/PastLimit.ts';
import { sceneOf } from './write/scene.ts';

const TIMING =
  'A Path2D has no waits or speed factors. They are in its metadata, under "waypoints", for a script to apply.';

export const godot: Format = {
  id: 'godot',
  label: 'Godot scene',
  extension: 'tscn',
  downloadExtension: 'marchline.tscn',
  mimeType: 'application/x-godot-scene',
  syntax: 'Scene',
  family: {
    name: 'Godot scene',
    purpose: 'A Path2D for each route, and the markers as nodes. Tested in Godot 3. Godot 4 was not run.',
  },
  signature: 'metadata/grid_size',
  write: withinLimits((level) => {
    const routes = flatRoutes(level);
    const losses = lossesOf(
      level,
      routes,
      ['markers', 'waits', 'speed factors', 'the weights of forks', 'properties'],
      'a straight part of its Path2D, marked in the metadata',
    );
    const isTimed = routes.some(({ start, legs }) =>
      [start, ...legs.map(({ to }) => to)].some(({ wait, speedFactor }) => wait > 0 || speedFactor !== 1),
    );
    return { text: sceneOf(level, routes), messages: isTimed ? [...losses, warning(TIMING)] : losses };
  }),
};
