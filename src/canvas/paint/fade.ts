import type { Scene } from './scene.ts';

/**
 * Sets the fade of something that stays in view for so many of the level's seconds, and gives the part of them that has
 * passed. It depends on the time alone, so it scrubs too.
 */
export function fade({ ctx }: Scene, elapsed: number, seconds: number): number {
  const age = Math.max(0, elapsed / seconds);
  ctx.globalAlpha = Math.max(0, 1 - age * age);
  return age;
}
