import { itemsOf } from '../../level/items.ts';
import type { Scene } from './scene.ts';

export function paintMarkers({ ctx, level }: Scene): void {
  for (const { x, y, width, height } of itemsOf(level, 'marker')) {
    const [across, down] = [Math.max(1, width), Math.max(1, height)];
    ctx.strokeRect(x - across / 2, y - down / 2, across, down);
  }
}
