import { startingTowers } from '../editor/shownTowers.ts';
import type { TileView } from '../editor/tileView.ts';
import { Cache } from '../level/Cache.ts';
import { mapBox } from '../level/edits/transform.ts';
import type { Box } from '../level/geometry.ts';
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

/** A preview is shown at about half its size. */
const PREVIEW_RATIO = 2;

/** The whole map on a canvas of its own, edge to edge. `marked` adds waypoint numbers and labels. */
export async function renderPicture(
  level: Level,
  cellPixels: number,
  marked: boolean,
  /** For a dialog. Its `cells` may reach past the map. */
  preview?: { cells: Box; tileView: TileView | undefined },
): Promise<HTMLCanvasElement> {
  await imagesLoaded(level.background ? [level.background.image] : []);
  // A large picture gets a task of its own, apart from the render that asked for it.
  await nextTask();
  const { left, top, right, bottom } = preview?.cells ?? mapBox(level);
  const [width, height] = [right - left + 1, bottom - top + 1];
  const ctx = newSurface(Math.round(width * cellPixels), Math.round(height * cellPixels));
  // Lines and marks are sized as on a screen with cells this large, whatever the picture's own scale.
  const zoom = Math.max(Math.min(cellPixels, marked ? 32 : 16), preview ? cellPixels / PREVIEW_RATIO : 0);
  const pixelRatio = cellPixels / zoom;
  ctx.scale(pixelRatio, pixelRatio);
  const scene = {
    ctx,
    level,
    pixelRatio,
    camera: { x: (0.5 - left) * zoom, y: (0.5 - top) * zoom, zoom },
    viewport: { width: width * zoom, height: height * zoom },
    theme: readTheme(),
    cache: new Cache(),
  };
  const { legs, nodes } = networkOf(level);
  ctx.fillStyle = scene.theme.ground;
  ctx.fillRect(-left * zoom, -top * zoom, level.grid.width * zoom, level.grid.height * zoom);
  paintBoard(scene, preview?.tileView, 0);
  paintLegs(scene, legs);
  paintMarkers(scene);
  paintTowers(scene, true, startingTowers(level));
  if (marked) {
    paintWaypoints(scene, nodes);
    paintLabels(scene, [...markerLabels(scene), ...waypointLabels(scene, nodes, preview && 0)]);
  }
  return ctx.canvas;
}
