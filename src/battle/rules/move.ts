import { EPSILON } from '../../core/internal.ts';
import { Enemy, type State } from '../state.ts';
import { countLeak, countSpawn, startWave } from './score.ts';

/** Just over what a level may hold. Any more that are due come with the next ticks, so no tick exhausts memory. */
const MOST_SPAWNS_A_TICK = 2 ** 20;
/** Passing a waypoint costs about as much as this many enemy ticks. */
const WALKING_WORK = 50;

/** Each enemy walks on, and those that reach an exit leak. */
export function move(state: State): void {
  const { enemies, time, tick, setup } = state;
  // Between two ticks, whoever wakes on the later one may have a waypoint to pass already.
  const now = time > tick / setup.model.pace.tickRate ? tick + 1 : tick;
  let kept = 0;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i]!;
    if (enemy.wakeTick <= now && !walk(state, enemy)) continue;
    if (kept < i) enemies[kept] = enemy;
    kept++;
  }
  state.work += enemies.length;
  if (kept < enemies.length) enemies.length = kept;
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
    if (walk(state, enemy)) state.enemies.push(enemy);
    count++;
  }
}

/** Says whether it is still on the map. */
function walk(state: State, enemy: Enemy): boolean {
  state.work += WALKING_WORK;
  state.lookout.remove(enemy);
  const stays = enemy.stepTo(state.time - enemy.spawnTime);
  const next = enemy.spawnTime + enemy.ageAtNext;
  // A whole number that is small is quicker to read.
  enemy.wakeTick = Math.min(Math.ceil((next - 2 * EPSILON) * state.setup.model.pace.tickRate), 2 ** 30 - 1);
  if (stays) state.lookout.add(enemy);
  else countLeak(state, enemy, next);
  return stays;
}
