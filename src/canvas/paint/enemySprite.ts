import { ENEMY_SHAPES, type EnemyLook } from '../../level/looks.ts';
import { faded, shade } from '../color.ts';
import { imageOf } from '../images.ts';
import { newSurface } from '../surface.ts';
import { circle, fill, stroke } from './scene.ts';

/** Room round the body for its outline, as a share of its size. */
const SPRITE_BLEED = 1.25;
const LARGEST_SPRITE = 512;
/** However far out, an enemy is a dot this many CSS pixels across. */
const SMALLEST_ENEMY = 3;

/** An enemy facing right, centred on a square canvas that is `SPRITE_BLEED` times its size of `pixels`. */
function renderSprite(look: EnemyLook, pixels: number, ink: string): HTMLCanvasElement {
  const side = Math.min(LARGEST_SPRITE, Math.ceil(pixels * SPRITE_BLEED));
  const ctx = newSurface(side, side);
  const unit = ctx.canvas.width / SPRITE_BLEED / 20;
  ctx.translate(ctx.canvas.width / 2, ctx.canvas.height / 2);
  ctx.scale(unit, unit);

  const image = look.sprite === undefined ? undefined : imageOf(look.sprite);
  if (image) {
    const longest = Math.max(image.naturalWidth, image.naturalHeight);
    const [width, height] = [(20 * image.naturalWidth) / longest, (20 * image.naturalHeight) / longest];
    ctx.imageSmoothingEnabled = pixels < longest * 2;
    ctx.drawImage(image, -width / 2, -height / 2, width, height);
    return ctx.canvas;
  }

  const body = new Path2D(ENEMY_SHAPES.get(look.shape));
  // An outline would swallow a dot.
  if (pixels >= 7) stroke(ctx, body, ink, 3.4);
  fill(ctx, body, look.color);
  if (pixels < 12) return ctx.canvas;
  stroke(ctx, body, shade(look.color, 0.3), 0.9);
  // Eyes show the heading even of a round body.
  const narrow = ['arrow', 'triangle'].includes(look.shape);
  const [x, y] = narrow ? [0.2, 2.3] : [3.2, 2.8];
  for (const eye of [-y, y]) {
    fill(ctx, circle(x, eye, narrow ? 1.7 : 2.2), '#fff');
    fill(ctx, circle(x + 0.7, eye, 1.15), ink);
  }
  return ctx.canvas;
}

const TINT_STEPS = 4;

/** How the enemies of a frame look. */
export interface Outfits {
  /** By enemy type. One that never comes onto the map has none. */
  sprites: readonly (Sprites | undefined)[];
  /** By group. */
  alphas: readonly number[];
}

/** One enemy's pictures at one zoom. It darkens as it loses health. */
export class Sprites {
  private readonly byStep: HTMLCanvasElement[] = [];

  /** The side of a picture on screen, in CSS pixels. */
  readonly side: number;

  constructor(
    private readonly look: EnemyLook,
    zoom: number,
    private readonly pixelRatio: number,
    private readonly ink: string,
  ) {
    this.side = Math.max(SMALLEST_ENEMY, look.size * zoom) * SPRITE_BLEED;
  }

  at(health: number): HTMLCanvasElement {
    const step = Math.ceil((1 - health) * TINT_STEPS);
    return (this.byStep[step] ??= this.tinted(step / TINT_STEPS));
  }

  private tinted(harm: number): HTMLCanvasElement {
    const canvas = renderSprite(this.look, (this.side / SPRITE_BLEED) * this.pixelRatio, this.ink);
    const ctx = canvas.getContext('2d')!;
    ctx.resetTransform();
    ctx.globalCompositeOperation = 'source-atop';
    ctx.fillStyle = faded('#3a0d1c', harm * 0.5);
    ctx.fillRect(0, 0, canvas.width, canvas.height);
    return canvas;
  }
}
