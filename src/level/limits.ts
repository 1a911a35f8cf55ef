/** The sizes past which a level is refused, so that no file can exhaust time or memory. */
export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  nesting: 64,
  gridSide: 1024,
  waypoints: 100_000,
  enemies: 1_000_000,
  timelineSeconds: 3600,
  routes: 1000,
  /** In a report: routes times enemy types. */
  walkingTimes: 500_000,
  /** In a battle with towers. */
  ticks: 4_000_000,
  enemiesInATick: 250_000,
  rangeChecks: 300_000_000,
} as const;
