import { WaveQueue, type WaveProgress } from '../core/internal.ts';
import type { Setup } from './setup.ts';
import { admit, Enemy, stateOf, track, type Counters, type Effect, type Shot, type State } from './state.ts';
import { copyOfTower, type TowerState } from './towers.ts';

type Held = readonly (readonly [enemy: number, effects: readonly Effect[]])[];

/** A state as plain data, which can be posted from a worker. */
export interface Checkpoint extends Counters {
  readonly waves: WaveProgress;
  readonly towers: readonly TowerState[];
  /** The values of `enemyFields` for each enemy in turn. */
  readonly enemies: Float64Array;
  readonly enemyFields: readonly string[];
  readonly shots: readonly (readonly [id: number, shot: Shot])[];
  readonly slows: Held;
  readonly burns: Held;
}

export function checkpointOf(state: State): Checkpoint {
  const { tick, time, lives, gold, spawned, flown, nextStep, owed } = state;
  const living = [...state.enemies.values()];
  const enemyFields = Object.keys(living[0] ?? {});
  const enemies = new Float64Array(living.length * enemyFields.length);
  let at = 0;
  for (const enemy of living) for (const value of Object.values(enemy) as number[]) enemies[at++] = value;
  const held = (effects: State['slows']): Held => Array.from(effects, ([{ id }, list]) => [id, list.map(copyOfEffect)]);
  return {
    tick,
    time,
    lives,
    gold,
    spawned,
    flown,
    nextStep,
    owed,
    waves: copyOfProgress(state.waves.progress),
    towers: state.towers.map(copyOfTower),
    enemies,
    enemyFields,
    shots: Array.from(state.shots, ([number, shot]) => {
      const { id, type, group, index, x, y } = shot.target;
      return [number, { ...shot, target: { id, type, group, index, x, y } }];
    }),
    slows: held(state.slows),
    burns: held(state.burns),
  };
}

export function restore(setup: Setup, checkpoint: Checkpoint): State {
  const { model } = setup;
  const { enemies: packed, enemyFields: fields } = checkpoint;
  const towers = checkpoint.towers.map(copyOfTower);
  const areAsAtTheStart = towers.every(({ number, rank, sold }) => setup.towers[number] && !rank && sold === Infinity);
  const reach = areAsAtTheStart ? setup.reach : setup.reach.of(towers);
  const state = stateOf(setup, checkpoint, new WaveQueue(model, copyOfProgress(checkpoint.waves)), towers, reach);

  const [group, index] = [fields.indexOf('group'), fields.indexOf('index')];
  for (let at = 0; at < packed.length; at += fields.length) {
    const enemy = new Enemy(model.groups[packed[at + group]!]!, packed[at + index]!);
    fields.forEach((field, i) => Reflect.set(enemy, field, packed[at + i]));
    enemy.goTo(enemy.runIndex, enemy.legIndex);
    admit(state, enemy);
    track(state, enemy);
  }
  for (const [id, { tower, typeIndex, target, firedTick, landingTick }] of checkpoint.shots) {
    state.shots.set(id, { tower, typeIndex, target: state.enemies.get(target.id) ?? target, firedTick, landingTick });
    state.landings.add(landingTick, id);
  }
  for (const [id, burns] of checkpoint.burns) state.burns.set(state.enemies.get(id)!, burns.map(copyOfEffect));
  for (const [id, slows] of checkpoint.slows) {
    state.slows.set(state.enemies.get(id)!, slows.map(copyOfEffect));
    state.slowChanges.add(state.tick, id);
  }
  return state;
}

function copyOfEffect({ tower, typeIndex, strength, lastTick }: Effect): Effect {
  return { tower, typeIndex, strength, lastTick };
}

function copyOfProgress({ starts, cleared, left, lastRemoved, sent, scheduled, started }: WaveProgress): WaveProgress {
  return {
    starts: starts.slice(),
    cleared: cleared.slice(),
    left: left.slice(),
    lastRemoved: lastRemoved.slice(),
    sent: sent.slice(),
    scheduled,
    started,
  };
}
