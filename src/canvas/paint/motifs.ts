import type { TileType } from '../../level/schema.ts';
import { shade } from '../color.ts';
import type { Context } from '../surface.ts';

/** Decorates one cell whose top-left corner is (x, y). `chance(n)` is that cell's n-th fixed number from 0 to 1. */
type Motif = (ctx: Context, x: number, y: number, chance: (n: number) => number) => void;

function disc(ctx: Context, color: string, x: number, y: number, radius: number, squash = 1): void {
  ctx.fillStyle = color;
  ctx.beginPath();
  ctx.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  ctx.fill();
}

function zigzag(ctx: Context, color: string, x: number, y: number, step: number, heights: number[]): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = 0.04;
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.beginPath();
  heights.forEach((height, i) => ctx.lineTo(x + i * step, y - height));
  ctx.stroke();
}

function trees(color: string): Motif {
  const [shadow, crown, light] = [shade(color, -0.35), shade(color, 0.07), shade(color, 0.2)];
  return (ctx, x, y, chance) => {
    const [cx, cy, radius] = [x + 0.42 + chance(0) * 0.16, y + 0.38 + chance(1) * 0.14, 0.27 + chance(2) * 0.11];
    disc(ctx, shadow, cx + 0.03, cy + 0.09, radius);
    disc(ctx, crown, cx, cy, radius);
    disc(ctx, light, cx - radius * 0.22, cy - radius * 0.26, radius * 0.52);
  };
}

function boulders(color: string): Motif {
  const [shadow, face] = [shade(color, -0.25), shade(color, 0.2)];
  return (ctx, x, y, chance) => {
    const [cx, cy, radius] = [x + 0.35 + chance(0) * 0.3, y + 0.35 + chance(1) * 0.25, 0.14 + chance(2) * 0.12];
    disc(ctx, shadow, cx, cy + 0.06, radius, 0.75);
    disc(ctx, face, cx, cy, radius, 0.75);
  };
}

function ripples(color: string): Motif {
  const light = shade(color, 0.3);
  return (ctx, x, y, chance) => {
    if (chance(2) < 0.55)
      zigzag(ctx, light, x + 0.15 + chance(0) * 0.3, y + 0.35 + chance(1) * 0.4, 0.09, [0, 0.04, 0, 0.04, 0]);
  };
}

function tufts(color: string): Motif {
  const dark = shade(color, -0.16);
  return (ctx, x, y, chance) => {
    if (chance(2) < 0.22)
      zigzag(ctx, dark, x + 0.2 + chance(0) * 0.45, y + 0.35 + chance(1) * 0.45, 0.045, [0.08, 0, 0.12, 0, 0.08]);
  };
}

function pebbles(color: string): Motif {
  const dark = shade(color, -0.13);
  return (ctx, x, y, chance) => {
    if (chance(2) < 0.6)
      disc(ctx, dark, x + 0.2 + chance(0) * 0.6, y + 0.25 + chance(1) * 0.55, 0.03 + chance(3) * 0.025, 0.7);
  };
}

const BY_NAME: [RegExp, (color: string) => Motif][] = [
  [/forest|tree|wood|bush/i, trees],
  [/water|river|lake|sea|lava/i, ripples],
];

/** A texture for a tile type, so that its meaning does not rest on colour alone. */
export function motifFor(type: TileType, color: string): Motif {
  const byUse = type.walkable ? pebbles : type.buildable ? tufts : boulders;
  return (BY_NAME.find(([pattern]) => pattern.test(type.name))?.[1] ?? byUse)(color);
}

export function cellChance(x: number, y: number, n: number): number {
  let hash = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b) ^ Math.imul(n + 1, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return (hash >>> 8) / 2 ** 24;
}
