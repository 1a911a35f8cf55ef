import { toScreen } from '../../editor/camera.ts';
import type { Mark } from '../../editor/tools/tool.ts';
import { faded } from '../color.ts';
import { paintLabel } from './label.ts';
import { lineWidth, polyline } from './legs.ts';
import { circle, fill, stroke } from './scene.ts';
import type { Scene } from './scene.ts';
import { waypointRadius } from './waypoints.ts';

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
    case 'ghost': {
      const { x, y } = toScreen(camera, mark.at);
      fill(ctx, circle(x, y, radius), faded(theme.ink, 0.45));
      stroke(ctx, circle(x, y, radius), mark.color, 2);
      return;
    }
  }
}
