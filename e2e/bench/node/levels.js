/** @typedef {{ id: string, x: number, y: number, links?: { to: string }[] }} Waypoint */

/**
 * A road that winds to the right in legs of uneven length, turning at every waypoint.
 * @param {string} id
 * @param {number} count
 * @param {number} [top]
 * @returns {{ id: string, waypoints: Waypoint[] }}
 */
export function windingPath(id, count, top = 0) {
  const waypoints = Array.from({ length: count }, (_, i) => ({
    id: `${id}-${i}`,
    x: i * 3 + (i % 3) / 2,
    y: top + (i % 2) * 4 + (i % 5) / 4,
  }));
  return { id, waypoints };
}

/**
 * @param {readonly Waypoint[]} waypoints
 * @returns {number} Cells along straight legs.
 */
export function lengthOf(waypoints) {
  return waypoints.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - waypoints[i].x, y - waypoints[i].y), 0);
}

/**
 * @param {object} fields
 * @returns {object} A level file's parsed JSON.
 */
export function levelData(fields) {
  return { format: 'marchline', version: 1, name: 'Benchmark', grid: { width: 256, height: 256 }, ...fields };
}
