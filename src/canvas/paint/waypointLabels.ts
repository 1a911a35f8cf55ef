import { legPoints, type Node } from '../../core/internal.ts';
import { toScreen, type Camera } from '../../editor/camera.ts';
import { spawnNodes } from '../../level/network.ts';
import { counted, figure } from '../../level/wording.ts';
import { LABEL_HEIGHT, type Label } from './label.ts';
import { pointAlong } from './legs.ts';
import type { Scene } from './scene.ts';
import { MOST_NUMBERED, SMALLEST_RADIUS_WITH_LABEL, visibleNodes, waypointRadius } from './waypoints.ts';

/** How far along each leg of a fork its share stands. */
const SHARE_PIXELS = 42;

function notesOn(node: Node, isSpawn: boolean): string[] {
  const properties = Object.entries(node.properties ?? {});
  const notes = isSpawn ? ['Spawn'] : node.out.length === 0 ? ['Exit'] : [];
  if (node.wait > 0) notes.push(`wait ${figure(node.wait)} s`);
  if (node.out.length > 0 && node.teleport) notes.push('teleport');
  else if (node.out.length > 0 && node.speedFactor !== 1) notes.push(`speed ×${figure(node.speedFactor)}`);
  if (properties.length > 1) notes.push(counted(properties.length, 'property', 'properties'));
  else if (properties[0]) notes.push(properties[0].join(': ').slice(0, 28));
  return notes;
}

function sharesOf(camera: Camera, fork: Node): Label[] {
  return fork.out.map((leg) => ({
    text: `${fork.random ? '~' : ''}${figure(leg.share * 100, 0)}%`,
    at: toScreen(camera, pointAlong(legPoints(leg), Math.min(leg.length / 2, SHARE_PIXELS / camera.zoom))),
  }));
}

/** The shares of the forks among these waypoints, and the notes on them. A note that would reach above `ceiling` goes below its waypoint. */
export function waypointLabels(scene: Scene, nodes: readonly Node[], ceiling = -Infinity): Label[] {
  const { camera, level } = scene;
  const radius = waypointRadius(camera);
  if (radius < SMALLEST_RADIUS_WITH_LABEL) return [];
  const shown = visibleNodes(scene, nodes);
  if (shown.length > MOST_NUMBERED) return [];
  const spawns = new Set(spawnNodes(level));
  return shown.flatMap((node) => {
    const shares = node.out.length > 1 ? sharesOf(camera, node) : [];
    const text = notesOn(node, spawns.has(node)).join(' · ');
    const { x, y } = toScreen(camera, node);
    const gap = radius + 20;
    const isBelow = y - gap - LABEL_HEIGHT / 2 < ceiling;
    return text ? [...shares, { text, at: { x, y: isBelow ? y + gap : y - gap } }] : shares;
  });
}
