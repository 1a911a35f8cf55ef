import { litGroups } from '../../level/kinds/group.ts';
import { selectedItems, type Selection } from '../../editor/selection.ts';
import { networkOf, ownerOf, reachableFrom } from '../../level/network.ts';
import { highlightLegs } from './legs.ts';
import { paintSelectedMarkers } from './markerSelection.ts';
import type { Scene } from './scene.ts';
import { MOST_NUMBERED, paintDots, paintWaypoint, visibleNodes } from './waypoints.ts';
import type { Leg } from '../../core/internal.ts';
import { linkId } from '../../level/kinds/link.ts';
import { findItem, findItems } from '../../level/items.ts';
import { paintRange, paintTowerFrame } from './towers.ts';

/** More ranges than this would hide the map. */
const MOST_RANGES = 24;

function paintSelectedTowers(scene: Scene, selection: Selection): void {
  const { level } = scene;
  const towers = selectedItems({ level, selection }, 'tower');
  for (const tower of towers) {
    const type = findItem(level, 'towerType', tower.type);
    if (type && towers.length <= MOST_RANGES) paintRange(scene, tower, type, towers.length === 1);
    paintTowerFrame(scene, tower);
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
  paintSelectedMarkers(scene, selection);
  const { level, theme } = scene;
  const { kind, ids } = selection;
  if (kind !== 'waypoint' && kind !== 'path' && kind !== 'link') return;
  const network = networkOf(level);
  const chosen = new Set(ids);
  const isOnChosenPath = (index: number): boolean => kind === 'path' && chosen.has(level.paths[index]!.id);
  const isChosen = (leg: Leg): boolean =>
    kind === 'link' ? leg.link >= 0 && chosen.has(linkId(leg.from.id, leg.to.id)) : isOnChosenPath(ownerOf(level, leg));
  if (kind !== 'waypoint') highlightLegs(scene, network.legs.filter(isChosen), theme.paper);
  const nodes =
    kind === 'waypoint'
      ? ids.map((id) => network.nodeById.get(id)!)
      : network.nodes.filter((node) => isOnChosenPath(node.path));
  const shown = visibleNodes(scene, nodes);
  if (shown.length > MOST_NUMBERED) paintDots(scene, shown, theme.accent);
  else for (const node of shown) paintWaypoint(scene, node, theme.accent, theme.paper, theme.paper);
}
