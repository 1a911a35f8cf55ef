import { selectedIds } from '../../editor/selection.ts';
import type { Selection } from '../../editor/selection.ts';
import { networkOf, ownerOf } from '../../level/network.ts';
import { highlightLegs } from './legs.ts';
import type { Scene } from './scene.ts';
import { paintWaypoint, visibleNodes } from './waypoints.ts';
import type { Leg } from '../../core/network.ts';
import { linkId } from '../../level/edits/links.ts';

export function paintSelection(scene: Scene, selection: Selection): void {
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
