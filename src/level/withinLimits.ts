import { itemsOf } from './items.ts';
import { LIMITS } from './limits.ts';
import type { Level, Group } from './schema.ts';

/** Generous sizes in a saved file, in bytes. */
const BYTES_AN_ITEM = 120;

/** The limit that would stop this level from being opened again once saved, if any. */
export function limitPassedBy(level: Level): string | undefined {
  const [waypoints, groups] = [itemsOf(level, 'waypoint'), itemsOf(level, 'group')];
  if (waypoints.length > LIMITS.waypoints) return `${LIMITS.waypoints.toLocaleString('en-US')} waypoints`;
  if (enemiesIn(groups) > LIMITS.enemies) return `${LIMITS.enemies.toLocaleString('en-US')} enemies`;
  const images = level.enemies.reduce(
    (sum, { sprite }) => sum + (sprite?.length ?? 0),
    level.background?.image.length ?? 0,
  );
  const rest =
    (waypoints.length + groups.length * 2 + level.towers.length) * BYTES_AN_ITEM +
    (level.tiles ? level.grid.width * level.grid.height : 0);
  return images + rest > LIMITS.fileBytes ? `${LIMITS.fileBytes / 2 ** 20} MB` : undefined;
}

export function enemiesIn(groups: Group[]): number {
  return groups.reduce((sum, group) => sum + (group.endless ? 0 : group.count), 0);
}
