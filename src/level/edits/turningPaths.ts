import type { Leg, Node } from '../../core/internal.ts';
import { addTo } from '../addTo.ts';
import { isLastOfPath, networkOf } from '../network.ts';
import type { Level } from '../schema.ts';

/** A link as one of its two paths sees it. */
interface Joint {
  here: Node;
  there: Node;
  leaves: boolean;
}

function jointsByPath(legs: readonly Leg[]): Map<number, Joint[]> {
  const joints = new Map<number, Joint[]>();
  for (const { from, to } of legs) {
    if (from.path === to.path) continue;
    addTo(joints, from.path, { here: from, there: to, leaves: true });
    addTo(joints, to.path, { here: to, there: from, leaves: false });
  }
  return joints;
}

/**
 * The indexes of these paths and of those that must turn round with them: detours, which would run against the
 * traffic, and paths that share a spawn or an exit. No rule depends on the direction, so reversing twice takes the same.
 */
export function turningPaths(level: Level, pathIds: Iterable<string>): Set<number> {
  const wanted = new Set(pathIds);
  const turning = new Set(level.paths.flatMap(({ id }, index) => (wanted.has(id) ? index : [])));
  const joints = jointsByPath(networkOf(level).legs);
  const sharesAnEnd = ({ here, leaves }: Joint): boolean =>
    level.paths[here.path]!.waypoints.length > 1 && (leaves ? here.order === 0 : isLastOfPath(level, here));

  function detours(): Set<number> {
    const left = new Set([...joints.keys(), ...turning]);
    const hasFreeEnd = (path: number): boolean => {
      const held = joints.get(path)!.filter(({ there }) => left.has(there.path));
      return (
        held.length < 2 ||
        !held.some(({ here }) => here.order === 0) ||
        !held.some(({ here }) => isLastOfPath(level, here))
      );
    };
    const doubtful = new Set(joints.keys());
    for (const path of doubtful) {
      doubtful.delete(path);
      if (turning.has(path) || !left.has(path) || !hasFreeEnd(path)) continue;
      left.delete(path);
      for (const { there } of joints.get(path)!) doubtful.add(there.path);
    }
    return left;
  }

  for (let before = -1; before !== turning.size;) {
    before = turning.size;
    const heldAtBothEnds = detours();
    for (const path of turning) {
      for (const joint of joints.get(path) ?? []) {
        if (heldAtBothEnds.has(joint.there.path) || sharesAnEnd(joint)) turning.add(joint.there.path);
      }
    }
  }
  return turning;
}
