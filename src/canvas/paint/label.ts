import { clamp, type Point } from '../../level/geometry.ts';
import { faded } from '../color.ts';
import { fill, type Scene } from './scene.ts';

export const LABEL_HEIGHT = 18;

/** A label that has been given its place, to be painted over whatever moves. */
export interface Label {
  text: string;
  at: Point;
  color?: string;
  back?: string;
}

export function writeText({ ctx, theme }: Scene, text: string, at: Point, color: string, size = 11): void {
  ctx.font = `650 ${size}px ${theme.font}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'alphabetic';
  ctx.fillStyle = color;
  ctx.fillText(text, at.x, at.y + size * 0.36);
}

export function labelSize({ ctx, theme }: Scene, text: string): { width: number; height: number } {
  ctx.font = `650 11px ${theme.font}`;
  return { width: ctx.measureText(text).width + 13, height: LABEL_HEIGHT };
}

/** Text on a pill, centred on a screen point. */
export function paintLabel(scene: Scene, text: string, at: Point, color = scene.theme.paper, back?: string): void {
  const { ctx, theme, viewport } = scene;
  const { width } = labelSize(scene, text);
  // A label near the edge slides in rather than being cut.
  const isNearView = at.x >= -1 && at.x <= viewport.width + 1;
  const x = isNearView ? clamp(at.x, width / 2 + 2, viewport.width - width / 2 - 2) : at.x;
  const pill = new Path2D();
  pill.roundRect(x - width / 2, at.y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT, LABEL_HEIGHT / 2);
  fill(ctx, pill, back ?? faded(theme.ink, 0.88));
  writeText(scene, text, { x, y: at.y }, color);
}

export function paintLabels(scene: Scene, labels: readonly Label[]): void {
  for (const { text, at, color, back } of labels) paintLabel(scene, text, at, color, back);
}
