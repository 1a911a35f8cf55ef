import { mapShared } from './kinds/lists.ts';
import type { Level } from './schema.ts';

/** A level, or a project. */
export type Illustrated = Pick<Level, 'background' | 'enemies'>;

export function isImagePath(image: string): boolean {
  return !image.startsWith('data:');
}

/** Each image, with the keys that lead to it. */
export function imagesIn({ background, enemies }: Illustrated): { image: string; place: (string | number)[] }[] {
  return [
    ...(background ? [{ image: background.image, place: ['background', 'image'] }] : []),
    ...enemies.flatMap(({ sprite }, index) => (sprite ? { image: sprite, place: ['enemies', index, 'sprite'] } : [])),
  ];
}

/** Replaces the images that `replacements` has. */
export function withImages<Owner extends Illustrated>(owner: Owner, replacements: ReadonlyMap<string, string>): Owner {
  return mapImages(owner, (image) => replacements.get(image) ?? image);
}

export function mapImages<Owner extends Illustrated>(owner: Owner, replaced: (image: string) => string): Owner {
  const { background } = owner;
  return {
    ...owner,
    ...(background && { background: { ...background, image: replaced(background.image) } }),
    enemies: mapShared(owner.enemies, (enemy) => (enemy.sprite ? { ...enemy, sprite: replaced(enemy.sprite) } : enemy)),
  };
}
