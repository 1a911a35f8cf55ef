import { EPSILON } from '../../core/internal.ts';
import { Enemy, track, type State } from '../state.ts';
import { countLeak, countSpawn, startWave } from './score.ts';

/** Any more that are due come with the next ticks, so no tick exhausts memory. */
const MOST_SPAWNS_A_TICK = 2 ** 18;
/** Passing a waypoint costs about as much as this many range checks. */
const WALKING_WORK = 10;

/** Each enemy walks on, and those that reach an exit leak. Between two waypoints there is nothing to work out. */
export function move(state: State): void {
  const { enemies, arrivals, time } = state;
  const arriving: Enemy[] = [];
  for (let due; (due = arrivals.nextTime) <= time + 2 * EPSILON;) {
    const enemy = enemies.get(arrivals.take());
    // An entry outlives a kill or a change of speed.
    if (enemy?.arrivalTime === due && enemy !== arriving.at(-1)) arriving.push(enemy);
  }
  for (const enemy of arriving) walk(state, enemy);
}

/** For a rule that slows or hurries an enemy, from now on. */
export function changeSpeed(state: State, enemy: Enemy, speed: number): void {
  enemy.stepTo(state.time - enemy.spawnTime);
  enemy.setSpeed(speed);
  track(state, enemy);
}

/** Waves start and enemies spawn at their exact times, so a new enemy has already walked the rest of its tick. */
export function spawn(state: State): void {
  for (let count = 0, due; count < MOST_SPAWNS_A_TICK && (due = state.waves.take(state.time));) {
    if (!due.group) {
      startWave(state, due);
      continue;
    }
    const enemy = Object.assign(new Enemy(due.group, due.index), countSpawn(state, due.group, due));
    enemy.spawnTime = due.time;
    state.enemies.set(enemy.id, enemy);
    walk(state, enemy);
    count++;
  }
}

function walk(state: State, enemy: Enemy): void {
  state.work += WALKING_WORK;
  state.lookout.remove(enemy);
  if (enemy.stepTo(state.time - enemy.spawnTime)) return track(state, enemy);
  state.enemies.delete(enemy.id);
  countLeak(state, enemy, enemy.arrivalTime);
}
