import { idsOf, indexById } from './ids.ts';
import type { LevelData, WaveData } from './level-data.ts';
import { compileNetwork, type Network } from './network.ts';
import { amount } from './numbers.ts';
import { Pace } from './pace.ts';
import { Roads } from './roads.ts';
import { Troop, type Ground } from './troop.ts';

export interface ModelGroup {
  readonly troop: Troop;
  /** Index in `level.waves`. */
  readonly wave: number;
  /** Index in `level.enemies`, or -1. */
  readonly enemy: number;
}

export interface ModelWave {
  readonly id: string;
  readonly data: WaveData;
  /** The wave's groups that spawn anything. */
  readonly troops: readonly Troop[];
  /** Seconds from the wave's start to its last spawn. */
  readonly spawning: number;
}

/** A level compiled for movement: what the simulation, the spawner and followers all run on. */
export interface Model extends Ground {
  readonly network: Network;
  readonly pathById: ReadonlyMap<string, number>;
  readonly enemyIds: readonly string[];
  /** Every group of the level, in file order. */
  readonly groups: readonly ModelGroup[];
  readonly waves: readonly ModelWave[];
}

export function compileModel(level: LevelData, network = compileNetwork(level), roads = new Roads()): Model {
  const ground = { pace: new Pace(level), roads, seed: level.seed ?? 0 };
  const { enemies = [], paths = [], waves: waveData = [] } = level;
  const pathById = indexById(idsOf(paths, 'path'));
  const enemyIds = idsOf(enemies, 'enemy');
  const enemyById = indexById(enemyIds);
  const waveIds = idsOf(waveData, 'w');
  const groupData = waveData.flatMap((wave) => wave.groups ?? []);
  const groupIds = idsOf(groupData, 'g');

  const groups: ModelGroup[] = [];
  const waves = waveData.map((data, wave) => {
    const troops: Troop[] = [];
    let spawning = 0;
    for (const group of data.groups ?? []) {
      const enemy = enemyById.get(group.enemy ?? '') ?? -1;
      const start = enemy < 0 ? undefined : network.starts[pathById.get(group.path ?? '') ?? -1];
      const troop = new Troop(groupIds[groups.length]!, group, amount(enemies[enemy]?.speed, 0), start, ground);
      groups.push({ troop, wave, enemy });
      if (troop.count === 0) continue;
      troops.push(troop);
      spawning = Math.max(spawning, troop.delay + (troop.count - 1) * troop.interval);
    }
    return { id: waveIds[wave]!, data, troops, spawning };
  });
  return { ...ground, network, pathById, enemyIds, groups, waves };
}

/** When wave `index` starts, given when the one before it started and was cleared. */
export function waveStart({ waves }: Model, index: number, previousStart: number, previousCleared: number): number {
  const { after, delay } = waves[index]!.data;
  const previous = waves[index - 1];
  let trigger = previousCleared;
  if (!previous) trigger = 0;
  else if (after === 'started') trigger = previousStart;
  else if (after === 'spawned') trigger = previousStart + previous.spawning;
  return trigger + amount(delay, 0);
}
