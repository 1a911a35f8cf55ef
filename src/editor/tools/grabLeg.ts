import type { Leg } from '../../core/internal.ts';
import type { Point } from '../../level/geometry.ts';
import type { Selected } from '../../level/kinds/definition.ts';
import { linkId } from '../../level/kinds/link.ts';
import { ownerOf, type LegHit } from '../../level/network.ts';
import { legAt } from '../hit.ts';
import { selectedIds } from '../selection.ts';

export interface LegGrab {
  kind: 'path' | 'link';
  id: string;
  hit: LegHit;
}

/** Where legs lie on one another, the one beside the selected waypoint is meant, or else one on the selected path. */
function nearnessToSelection({ level, selection }: Selected, leg: Leg): number {
  const waypoints = selectedIds(selection, 'waypoint');
  if (waypoints.includes(leg.from.id)) return 3;
  if (waypoints.includes(leg.to.id)) return 2;
  return selectedIds(selection, 'path').includes(level.paths[ownerOf(level, leg)]!.id) ? 1 : 0;
}

export function grabLeg(state: Selected, point: Point, reach: number): LegGrab | undefined {
  const { level } = state;
  const hit = legAt(level, point, reach, (leg) => nearnessToSelection(state, leg));
  if (!hit) return undefined;
  const { leg } = hit;
  if (leg.link >= 0) return { kind: 'link', id: linkId(leg.from.id, leg.to.id), hit };
  return { kind: 'path', id: level.paths[leg.from.path]!.id, hit };
}
