import type { Due } from '../../core/internal.ts';
import type { Enemy, Source, State, Target } from '../state.ts';

// What comes and goes, and what that does to lives, gold and the waves.

type Counted = Target & Pick<Enemy, 'health'>;

export function startWave(state: State, { wave, time }: Due): void {
  state.events.push({ type: 'waveStart', time, wave });
  if (state.waves.progress.left[wave] === 0) payReward(state, wave);
}

export function countSpawn(
  state: State,
  { id, type, group, index, x, y, health }: Counted,
  time: number,
  parent = -1,
): void {
  const enemyType = state.setup.enemyTypes[type]!.id;
  state.events.push({ type: 'spawn', time, enemy: id, enemyType, group, index, x, y, health, parent });
}

export function countLeak(state: State, { id, type, group, index, x, y, health }: Counted, time: number): void {
  const { id: enemyType, livesCost } = state.setup.enemyTypes[type]!;
  state.lives -= livesCost;
  state.events.push({ type: 'leak', time, enemy: id, enemyType, group, index, x, y, health, livesCost });
  countGone(state, group, time);
}

export function countKill(state: State, { id, type, group, index, x, y }: Enemy, { tower, typeIndex }: Source): void {
  const { setup, time } = state;
  const { id: enemyType, bounty } = setup.enemyTypes[type]!;
  const towerType = setup.towerTypes[typeIndex]!.id;
  state.gold += bounty;
  state.towers[tower]!.kills++;
  state.events.push({ type: 'kill', time, enemy: id, enemyType, group, index, x, y, tower, towerType, bounty });
  countGone(state, group, time);
}

function countGone(state: State, group: number, time: number): void {
  const { wave } = state.setup.model.groups[group]!;
  if (state.waves.remove(wave, time)) payReward(state, wave);
}

function payReward(state: State, wave: number): void {
  const { reward = 0 } = state.setup.model.waves[wave]!.data;
  state.gold += reward;
  state.events.push({ type: 'waveCleared', time: state.waves.progress.cleared[wave]!, wave, reward });
}
