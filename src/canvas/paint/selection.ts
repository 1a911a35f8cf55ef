import { litGroups, selectedIds, selectedItems } from '../../editor/selection.ts';
import type { Selection } from '../../editor/selection.ts';
import { networkOf, ownerOf, reachableFrom } from '../../level/network.ts';
import { highlightLegs } from './legs.ts';
import type { Scene } from './scene.ts';
import { paintWaypoint, visibleNodes } from './waypoints.ts';
import type { Leg } from '../../core/network.ts';
import { linkId } from '../../level/edits/links.ts';
import { toScreen } from '../../editor/camera.ts';
import { findItem, findItems } from '../../level/items.ts';
import { stroke } from './scene.ts';
import { paintRange } from './towers.ts';

/** More ranges than this would hide the map. */
const MOST_RANGES = 24;

function paintSelectedTowers(scene: Scene, selection: Selection): void {
  const { level, camera, ctx, theme } = scene;
  const towers = selectedItems({ level, selection }, 'tower');
  for (const tower of towers) {
    const type = findItem(level, 'towerType', tower.type);
    if (type && towers.length <= MOST_RANGES) paintRange(scene, tower, type, towers.length === 1);
    const { x, y } = toScreen(camera, tower);
    const frame = new Path2D();
    frame.roundRect(x - camera.zoom / 2, y - camera.zoom / 2, camera.zoom, camera.zoom, camera.zoom / 4);
    stroke(ctx, frame, theme.paper, 5);
    stroke(ctx, frame, theme.accent, 2.5);
  }
}

/** A glow along every leg that the selected groups can walk. It lies under the paths and their enemies. */
export function paintLitRoutes(scene: Scene, selection: Selection): void {
  const { level, theme } = scene;
  const paths = new Set(findItems(level, 'group', litGroups(level, selection)).map((group) => group.path));
  const starts = networkOf(level).starts.flatMap((node, i) => (node && paths.has(level.paths[i]!.id) ? node : []));
  const isTaken = (leg: Leg): boolean => leg.share > 0;
  highlightLegs(
    scene,
    [...reachableFrom(starts, isTaken)].flatMap((node) => node.out.filter(isTaken)),
    theme.paper,
    0.75,
  );
}

export function paintSelection(scene: Scene, selection: Selection): void {
  paintSelectedTowers(scene, selection);
  const { level, theme } = scene;
  const { nodes, legs } = networkOf(level);
  const paths = new Set(selectedIds(selection, 'path'));
  const waypoints = new Set(selectedIds(selection, 'waypoint'));
  const links = new Set(selectedIds(selection, 'link'));
  if (paths.size + waypoints.size + links.size === 0) return;
  const onSelectedPath = (index: number): boolean => paths.has(level.paths[index]!.id);
  const isSelected = (leg: Leg): boolean =>
    onSelectedPath(ownerOf(level, leg)) || (leg.link >= 0 && links.has(linkId(leg.from.id, leg.to.id)));
  highlightLegs(scene, legs.filter(isSelected), theme.paper);
  for (const node of visibleNodes(
    scene,
    nodes.filter(({ id, path }) => waypoints.has(id) || onSelectedPath(path)),
  )) {
    paintWaypoint(scene, node, theme.accent, theme.paper, theme.paper);
  }
}
