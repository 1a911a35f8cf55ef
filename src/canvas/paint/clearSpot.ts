import { toGrid } from '../../editor/camera.ts';
import { legAt } from '../../editor/hit.ts';
import type { Point } from '../../level/geometry.ts';
import { networkOf } from '../../level/network.ts';
import { slotsOf } from '../../level/planTowers.ts';
import type { Scene } from './scene.ts';

/** With more legs than this, looking for them would slow every frame. */
const MOST_LEGS_AVOIDED = 300;

/**
 * The first of some spots on the screen where a thing of this size, in pixels, covers no slot or starting tower.
 * One that no path runs through comes before the others.
 */
export function clearSpot(
  { level, camera }: Pick<Scene, 'level' | 'camera'>,
  spots: readonly Point[],
  size: { width: number; height: number },
): Point | undefined {
  // It may touch them by a pixel.
  const [across, down] = [(size.width - 2) / camera.zoom, (size.height - 2) / camera.zoom];
  const covers = (at: Point, { x, y, width = 1, height = 1 }: Point & Partial<typeof size>): boolean =>
    Math.abs(x - at.x) * 2 < Math.max(1, width) + across && Math.abs(y - at.y) * 2 < Math.max(1, height) + down;
  const isOnPath = ({ x, y }: Point): boolean =>
    networkOf(level).legs.length <= MOST_LEGS_AVOIDED &&
    [-0.4, -0.2, 0, 0.2, 0.4].some((part) =>
      legAt(level, { x: x + part * across, y }, Math.max(down / 2, across / 10)),
    );
  let second: Point | undefined;
  for (const spot of spots) {
    const at = toGrid(camera, spot);
    if (level.towers.some((tower) => covers(at, tower)) || slotsOf(level).some((slot) => covers(at, slot))) continue;
    if (!isOnPath(at)) return spot;
    second ??= spot;
  }
  return second;
}
