import { startingTowers } from '../editor/shownTowers.ts';
import type { TileView } from '../editor/tileView.ts';
import { Cache } from '../level/Cache.ts';
import { networkOf } from '../level/network.ts';
import type { Level } from '../level/schema.ts';
import { nextTask } from '../workers/nextTask.ts';
import { imagesLoaded } from './images.ts';
import { paintBoard } from './paint/board.ts';
import { paintLabels } from './paint/label.ts';
import { paintLegs } from './paint/legs.ts';
import { markerLabels } from './paint/markerLabels.ts';
import { paintMarkers } from './paint/markers.ts';
import { paintTowers } from './paint/towers.ts';
import { waypointLabels } from './paint/waypointLabels.ts';
import { paintWaypoints } from './paint/waypoints.ts';
import { newSurface } from './surface.ts';
import { readTheme } from './theme.ts';

/** The whole map on a canvas of its own, edge to edge. `marked` adds waypoint numbers and labels. */
export async function renderPicture(
  level: Level,
  cellPixels: number,
  marked: boolean,
  tileView?: TileView,
): Promise<HTMLCanvasElement> {
  await imagesLoaded(level.background ? [level.background.image] : []);
  // A large picture gets a task of its own, apart from the render that asked for it.
  await nextTask();
  const { width, height } = level.grid;
  const ctx = newSurface(Math.round(width * cellPixels), Math.round(height * cellPixels));
  // Lines and marks are sized as on a screen with cells this large, whatever the picture's own scale.
  const zoom = Math.min(cellPixels, marked ? 32 : 16);
  const pixelRatio = cellPixels / zoom;
  ctx.scale(pixelRatio, pixelRatio);
  const scene = {
    ctx,
    level,
    pixelRatio,
    camera: { x: zoom / 2, y: zoom / 2, zoom },
    viewport: { width: width * zoom, height: height * zoom },
    theme: readTheme(),
    cache: new Cache(),
  };
  const { legs, nodes } = networkOf(level);
  ctx.fillStyle = scene.theme.ground;
  ctx.fillRect(0, 0, scene.viewport.width, scene.viewport.height);
  paintBoard(scene, tileView, 0);
  paintLegs(scene, legs);
  paintMarkers(scene);
  paintTowers(scene, true, startingTowers(level));
  if (marked) {
    paintWaypoints(scene, nodes);
    paintLabels(scene, [...markerLabels(scene), ...waypointLabels(scene, nodes)]);
  }
  return ctx.canvas;
}
