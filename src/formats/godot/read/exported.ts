import type { Properties } from '../../../level/schema.ts';
import type { Report } from '../../read/report.ts';
import { EVIDENCE } from '../../scene/lines.ts';
import type { Spot } from '../../scene/spots.ts';
import type { Scene } from '../../scene/surveyOf.ts';
import type { Contents } from './contents.ts';
import { textOf } from './files.ts';
import { valueOf, type GodotNode } from './nodes.ts';
import { numbersOf, type Value } from './parse.ts';

/** Godot 4 keeps each entry as a property, and Godot 3 all in one dictionary. */
function metadataOf(node: GodotNode, key: string): Value | undefined {
  const all = valueOf(node, '__meta__');
  return valueOf(node, `metadata/${key}`) ?? (all instanceof Map ? all.get(key) : undefined);
}

export function statedTileSize(root: GodotNode): number | undefined {
  const size = metadataOf(root, 'tile_size');
  return typeof size === 'number' && size > 0 ? size : undefined;
}

function propertiesOf(node: GodotNode): Properties {
  const held = metadataOf(node, 'properties');
  const entries = [...(held instanceof Map ? held : [])];
  return Object.fromEntries(
    entries.flatMap(([key, value]) => (typeof value === 'object' ? [] : [[textOf(key), value]])),
  );
}

function isTimed(node: GodotNode): boolean {
  const waypoints = metadataOf(node, 'waypoints');
  const has = (waypoint: Value): boolean =>
    waypoint instanceof Map && ['wait', 'speed_factor', 'teleport'].some((key) => waypoint.has(key));
  return Array.isArray(waypoints) && waypoints.some(has);
}

/** What the metadata of a scene that Marchline exported adds: the map, true names, loops and markers. */
export function exportedParts(
  root: GodotNode,
  { lines, placed }: Contents,
  report: Report,
): Omit<Scene, 'space'> | undefined {
  const tileSize = statedTileSize(root);
  const [width, height] = numbersOf(metadataOf(root, 'grid_size'));
  if (!tileSize || !width || !height || !lines.some(({ node }) => metadataOf(node, 'path'))) return undefined;
  if (lines.some(({ node }) => isTimed(node)))
    report.warnOfFile('Left out the waits, speed factors and teleports in the metadata.');

  const [x = 0, y = 0] = numbersOf(valueOf(root, 'position'));
  const spots = placed.flatMap(({ node, object }): Spot[] => {
    const [id, kind, name] = ['id', 'kind', 'name'].map((key) => textOf(metadataOf(node, key)));
    const [across, down] = numbersOf(metadataOf(node, 'size'));
    const own = { id, kind, name: name!, group: '', width: across, height: down, properties: propertiesOf(node) };
    return id ? [{ ...own, at: object.at }] : [];
  });
  return {
    name: textOf(metadataOf(root, 'name')),
    tileSize,
    page: { width: width * tileSize, height: height * tileSize },
    isExported: true,
    corner: { x, y },
    spots,
    lines: lines.map((line) => {
      if (!metadataOf(line.node, 'path')) return line;
      const loopTo = metadataOf(line.node, 'loop_to');
      return {
        ...line,
        name: textOf(metadataOf(line.node, 'name')) || line.name,
        owner: undefined,
        evidence: EVIDENCE.meantAsPath,
        loopTo: typeof loopTo === 'number' ? loopTo : undefined,
      };
    }),
  };
}
