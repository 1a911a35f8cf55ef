import { MOST_ENEMIES } from '../core/internal.ts';

/** The sizes past which a level is refused, so that no file can exhaust time or memory. */
export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  nesting: 64,
  /** Three bytes of file can stand for an object with a dozen defaults, so its size alone does not bound memory. */
  items: 1_000_000,
  /** Engines slow down sharply on one object with millions of keys. */
  fields: 100_000,
  gridSide: 1024,
  waypoints: 100_000,
  enemies: MOST_ENEMIES,
  timelineSeconds: 3600,
  routes: 1000,
  /** In a report: routes times enemy types. */
  walkingTimes: 500_000,
  /** In a battle with towers. */
  ticks: 4_000_000,
  enemiesInATick: 250_000,
  shotsInFlight: 250_000,
  rangeChecks: 300_000_000,
  /** In a level that is searched, which means playing it hundreds of times. */
  searchedEnemies: 20_000,
  searchedWaves: 500,
  searchedTowerTypes: 100,
  searchedRangeChecks: 20_000_000,
} as const;

/** What a level file is measured in. The readers refuse a file that is past one, and the editor an edit. */
const MEASURES = {
  waypoints: 'waypoints',
  enemies: 'enemies',
  fields: 'fields or properties in one object',
  items: 'objects, list members and properties',
  fileBytes: 'MB',
};

export type Measures = Record<keyof typeof MEASURES, number>;

/** As in `the limit of 32 MB`. */
export function limitText(measure: keyof Measures): string {
  const most = measure === 'fileBytes' ? LIMITS.fileBytes / 2 ** 20 : LIMITS[measure];
  return `the limit of ${most.toLocaleString('en-US')} ${MEASURES[measure]}`;
}

export function limitsPassedBy(measures: Measures): (keyof Measures)[] {
  return (Object.keys(MEASURES) as (keyof Measures)[]).filter((measure) => measures[measure] > LIMITS[measure]);
}

export function enemiesIn(groups: readonly { count: number; endless: boolean }[]): number {
  return groups.reduce((sum, group) => sum + (group.endless ? 0 : group.count), 0);
}
