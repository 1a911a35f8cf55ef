import type { Due, ModelGroup } from '../../core/internal.ts';
import { fullHealthOf } from '../setup.ts';
import type { Enemy, State } from '../state.ts';

// What comes and goes, and what that does to lives, gold and the waves.

type Leaver = Pick<Enemy, 'id' | 'group' | 'index' | 'health' | 'route'>;

export function startWave(state: State, { wave, time }: Due): void {
  state.events.push({ type: 'waveStart', time, wave });
  if (state.waves.progress.left[wave] === 0) payReward(state, wave);
}

/** Gives the new enemy's id and health. */
export function countSpawn(state: State, group: ModelGroup, { index, time }: Due): Pick<Enemy, 'id' | 'health'> {
  const id = state.spawned++;
  const health = fullHealthOf(state.setup, group);
  const { x, y } = group.routeOf(index).start;
  state.events.push({ type: 'spawn', time, enemy: id, group: group.number, index, x, y, health });
  return { id, health };
}

export function countLeak(state: State, { id, group, index, health, route }: Leaver, time: number): void {
  const { groups, enemies } = state.setup.model;
  const { livesCost } = enemies[groups[group]!.enemy]!;
  const { x, y } = route.last;
  state.lives -= livesCost;
  state.events.push({ type: 'leak', time, enemy: id, group, index, x, y, health, livesCost });
  countGone(state, groups[group]!, time);
}

export function countKill(state: State, { id, group, index, x, y }: Enemy, tower: number): void {
  const { groups, enemies } = state.setup.model;
  const { bounty } = enemies[groups[group]!.enemy]!;
  state.gold += bounty;
  state.events.push({ type: 'kill', time: state.time, enemy: id, group, index, x, y, tower, bounty });
  countGone(state, groups[group]!, state.time);
}

function countGone(state: State, { wave }: ModelGroup, time: number): void {
  if (state.waves.remove(wave, time)) payReward(state, wave);
}

function payReward(state: State, wave: number): void {
  const { reward = 0 } = state.setup.model.waves[wave]!.data;
  state.gold += reward;
  state.events.push({ type: 'waveCleared', time: state.waves.progress.cleared[wave]!, wave, reward });
}
