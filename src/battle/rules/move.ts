import { EPSILON, passingPoint } from '../../core/internal.ts';
import { fullHealthOf } from '../setup.ts';
import { admit, dismiss, Enemy, track, type State } from '../state.ts';
import { countLeak, countSpawn, startWave } from './score.ts';

/** Any more that are due come with the next ticks, so no tick exhausts memory. */
const MOST_SPAWNS_A_TICK = 2 ** 18;
/** Passing a waypoint costs about as much as this many range checks. */
const WALKING_WORK = 10;

/** Each enemy walks on, and those that reach an exit leak. Between two waypoints there is nothing to work out. */
export function move(state: State): void {
  const { enemies, arrivals, time } = state;
  if (arrivals.nextTime > time + 2 * EPSILON) return;
  const arriving: Enemy[] = [];
  for (let due; (due = arrivals.nextTime) <= time + 2 * EPSILON;) {
    const enemy = enemies.get(arrivals.take());
    // An entry outlives a kill or a change of speed.
    if (enemy?.arrivalTime === due && enemy !== arriving.at(-1)) arriving.push(enemy);
  }
  for (const enemy of arriving) walk(state, enemy);
}

/** From now on. */
export function changeSpeed(state: State, enemy: Enemy, speed: number): void {
  enemy.stepTo(state.time - enemy.spawnTime);
  enemy.setSpeed(speed);
  walk(state, enemy);
}

/** Waves start and enemies spawn at their exact times, so a new enemy has already walked the rest of its tick. */
export function spawn(state: State): void {
  for (let count = 0, due; count < MOST_SPAWNS_A_TICK && (due = state.waves.take(state.time));) {
    if (!due.group) {
      startWave(state, due);
      continue;
    }
    const enemy = new Enemy(due.group, due.index);
    enemy.spawnTime = due.time;
    ({ x: enemy.x, y: enemy.y } = passingPoint(enemy.route.start));
    bringIn(state, enemy, due.time);
    walk(state, enemy);
    count++;
  }
}

/** Gives an enemy its id and its type's figures, and counts it. */
export function bringIn(state: State, enemy: Enemy, time: number, parent?: Enemy): void {
  const { setup } = state;
  enemy.id = state.spawned++;
  enemy.bornAt = time;
  enemy.layer = setup.enemyTypes[enemy.type]!.layer;
  enemy.health = enemy.fullHealth = fullHealthOf(setup, setup.model.groups[enemy.group]!, enemy.type);
  admit(state, enemy);
  countSpawn(state, enemy, time, parent?.id);
}

function walk(state: State, enemy: Enemy): void {
  state.work += WALKING_WORK;
  state.towerWatch.remove(enemy);
  if (enemy.stepTo(state.time - enemy.spawnTime)) return track(state, enemy);
  dismiss(state, enemy);
  ({ x: enemy.x, y: enemy.y } = enemy.route.last);
  countLeak(state, enemy, enemy.arrivalTime);
}
