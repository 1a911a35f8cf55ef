import { networkOf, spawnNodes } from '../../../dist/lib/level/network.js';
import { routesOf, walkingTime } from '../../../dist/lib/level/routes.js';
import { simulationOf } from '../../../dist/lib/level/simulation.js';
import { figure, median } from '../measure.js';
import { check, lengthOf, levelData, windingPath } from './levels.js';
import { open } from './open.js';

const ALIVE = 1000;
const TIME = 100;
const FRAME_MS = 1000 / 60;
const BUDGET_MS = 4;

/** Every path has its share of the enemies, strung out along nearly all of it. */
function crowdedLevel(pathCount, waypointCount) {
  const paths = Array.from({ length: pathCount }, (_, i) => windingPath(`road${i}`, waypointCount, i * 2));
  for (let i = 10; i < pathCount; i += 10) paths[i].waypoints[50].links = [{ to: paths[i - 1].waypoints[50].id }];
  const count = ALIVE / pathCount;
  const groups = paths.map(({ id }) => ({ enemy: 'grunt', path: id, count, interval: TIME / count }));
  const enemies = [{ id: 'grunt', speed: (0.9 * lengthOf(paths[0].waypoints)) / TIME }];
  return open(levelData({ paths, enemies, waves: [{ groups }] }));
}

/** All that the editor works out again, apart from drawing, when a drag moves a waypoint. */
function dragFrame(start, step) {
  const [path] = start.paths;
  const waypoint = path.waypoints[40];
  const waypoints = path.waypoints.with(40, { ...waypoint, y: waypoint.y + step / 100 });
  const level = { ...start, paths: start.paths.with(0, { ...path, waypoints }) };
  check(networkOf(level).nodeById.get(waypoint.id).y === waypoints[40].y, 'The waypoint did not move.');
  check(simulationOf(level).enemiesAt(TIME).count === ALIVE, 'Not every enemy is alive.');
  spawnNodes(level);
  for (const route of routesOf(level).routes) walkingTime(level, route, level.enemies[0].speed);
}

/** @returns {Promise<import('../measure.js').Row[]>} */
export default async function recompute() {
  const cases = { 'one path': crowdedLevel(1, 10_000), '100 linked paths': crowdedLevel(100, 100) };
  return Object.entries(cases).map(([name, level]) => {
    const times = Array.from({ length: 240 }, (_, step) => {
      const start = performance.now();
      dragFrame(level, step);
      return performance.now() - start;
    });
    const ms = median(times.slice(40));
    return {
      work: `Routes and 1,000 enemies worked out again for a drag among 10,000 waypoints, ${name}`,
      measured: `${figure(ms)} ms`,
      baseline: `a frame, ${figure(FRAME_MS)} ms`,
      ratio: `${figure((100 * ms) / FRAME_MS)}%`,
      target: `at most ${BUDGET_MS} ms`,
      met: ms <= BUDGET_MS,
    };
  });
}
