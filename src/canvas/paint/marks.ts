import { toScreen } from '../../editor/camera.ts';
import type { Mark } from '../../editor/tools/tool.ts';
import { faded } from '../color.ts';
import { paintHandleTip } from './curveHandles.ts';
import { paintLabel } from './label.ts';
import { lineWidth, polyline } from './legs.ts';
import { paintMarker } from './markers.ts';
import { circle, fill, stroke, type Scene } from './scene.ts';
import { waypointRadius } from './waypoints.ts';
import { paintRange, paintTower } from './towers.ts';

/** What the active tool shows about its next move. */
export function paintMark(scene: Scene, mark: Mark): void {
  const { ctx, camera, theme } = scene;
  const radius = waypointRadius(camera);
  switch (mark.kind) {
    case 'line': {
      const line = polyline(camera, mark.points);
      const dash = [7, 8];
      stroke(ctx, line, faded(theme.ink, 0.6), lineWidth(camera) + 2.5, dash);
      stroke(ctx, line, mark.color ?? theme.paper, lineWidth(camera), dash);
      const { x, y } = toScreen(camera, mark.points.at(-1)!);
      if (mark.label) paintLabel(scene, mark.label, { x, y: y + radius + 22 });
      return;
    }
    case 'ring': {
      const { x, y } = toScreen(camera, mark.at);
      stroke(ctx, circle(x, y, radius + 4), faded(theme.ink, 0.5), 4.5);
      stroke(ctx, circle(x, y, radius + 4), theme.paper, 2);
      if (mark.label) paintLabel(scene, mark.label, { x, y: y - radius - 20 }, theme.ink, theme.paper);
      return;
    }
    case 'handle': {
      const { x, y } = toScreen(camera, mark.at);
      paintHandleTip(scene, mark.at, true);
      if (mark.label) paintLabel(scene, mark.label, { x, y: y - 24 });
      return;
    }
    case 'area': {
      const { left, top, right, bottom } = mark.box;
      const [from, to] = [toScreen(camera, { x: left, y: top }), toScreen(camera, { x: right, y: bottom })];
      const area = new Path2D();
      area.roundRect(from.x, from.y, to.x - from.x, to.y - from.y, 3);
      fill(ctx, area, mark.color ? faded(mark.color, 0.7) : faded(theme.paper, 0.1));
      stroke(ctx, area, faded(theme.ink, 0.55), 3.5);
      stroke(ctx, area, theme.paper, 1.5);
      if (mark.label) paintLabel(scene, mark.label, { x: (from.x + to.x) / 2, y: to.y + 15 });
      return;
    }
    case 'tower':
      paintRange(scene, mark.at, mark.type, true);
      ctx.globalAlpha = 0.75;
      paintTower(scene, mark.at, mark.type.id);
      ctx.globalAlpha = 1;
      return;
    case 'marker':
      ctx.globalAlpha = 0.7;
      paintMarker(scene, mark.marker);
      ctx.globalAlpha = 1;
      return;
    case 'ghost': {
      const { x, y } = toScreen(camera, mark.at);
      fill(ctx, circle(x, y, radius), faded(theme.ink, 0.45));
      stroke(ctx, circle(x, y, radius), mark.color, 2);
      return;
    }
  }
}
