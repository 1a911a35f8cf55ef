import { toScreen } from '../../editor/camera.ts';
import { gripsOf } from '../../editor/tools/grips.ts';
import { findItems } from '../../level/items.ts';
import type { Selection } from '../../level/kinds/definition.ts';
import { hasArea } from '../../level/markers.ts';
import { faded } from '../color.ts';
import { areBlocks, onScreen, pinShape, rounded, visibleMarkers } from './markers.ts';
import { fill, stroke, strokeSelected, type Scene } from './scene.ts';

const GRIP_PIXELS = 7;

export function paintSelectedMarkers(scene: Scene, selection: Selection): void {
  if (selection.kind !== 'marker') return;
  const { ctx, level, camera, theme } = scene;
  const shown = visibleMarkers(scene, findItems(level, 'marker', selection.ids));
  const plainly = areBlocks(scene, shown);
  ctx.fillStyle = faded(theme.accent, 0.7);
  for (const marker of shown) {
    if (plainly) ctx.fillRect(...onScreen(scene, marker));
    else strokeSelected(scene, hasArea(marker) ? rounded(onScreen(scene, marker), 4) : pinShape(scene, marker));
  }
  for (const grip of gripsOf({ level, selection }, camera.zoom)) {
    const { x, y } = toScreen(camera, grip);
    const square = rounded([x - GRIP_PIXELS / 2, y - GRIP_PIXELS / 2, GRIP_PIXELS, GRIP_PIXELS], 1.5);
    stroke(ctx, square, theme.accent, 3);
    fill(ctx, square, theme.paper);
  }
}
