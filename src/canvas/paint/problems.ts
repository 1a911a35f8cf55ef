import { toScreen } from '../../editor/camera.ts';
import type { Problem } from '../../level/problems/index.ts';
import { writeText } from './label.ts';
import { circle, fill, stroke, type Scene } from './scene.ts';

/** A round badge for an error and a triangle for a warning, beside the place. */
export function paintProblems(scene: Scene, problems: readonly Problem[]): void {
  const { ctx, camera, theme } = scene;
  for (const { at, severity } of problems.toReversed()) {
    if (!at) continue;
    const place = toScreen(camera, at);
    const [x, y] = [place.x + 14, place.y + 14];
    const isError = severity === 'error';
    const badge = isError ? circle(x, y, 7.5) : new Path2D(`M${x} ${y - 9}l9 15h-18z`);
    stroke(ctx, badge, theme.ink, 3);
    fill(ctx, badge, isError ? theme.danger : theme.warning);
    writeText(scene, '!', { x, y }, isError ? theme.paper : theme.ink);
  }
}
