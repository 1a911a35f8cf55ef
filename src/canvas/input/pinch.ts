import { panned, zoomedAt, type Camera } from '../../editor/camera.ts';
import { distance, type Point } from '../../level/geometry.ts';

export function screenPointOf(element: HTMLElement, event: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

function middleOf(points: readonly Point[]): Point {
  return { x: (points[0]!.x + points.at(-1)!.x) / 2, y: (points[0]!.y + points.at(-1)!.y) / 2 };
}

/** The camera once the pressed pointers have moved: one pans it, and two zoom it as well. */
export function pinched(camera: Camera, before: readonly Point[], after: readonly Point[]): Camera {
  const [from, to] = [middleOf(before), middleOf(after)];
  const pinch = distance(after[0]!, after.at(-1)!) / distance(before[0]!, before.at(-1)!);
  const moved = panned(camera, { x: to.x - from.x, y: to.y - from.y });
  return Number.isFinite(pinch) && pinch > 0 ? zoomedAt(moved, to, pinch) : moved;
}
