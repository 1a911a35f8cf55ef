import { countOf, ModelGroup } from './group.ts';
import { idsOf, indexById } from './ids.ts';
import type { EnemyData, LevelData, Properties, WaveData } from './level-data.ts';
import { compileNetwork, type Network, type Node } from './network.ts';
import { amount } from './numbers.ts';
import { Pace } from './pace.ts';
import { MOST_CHOICES, RouteChooser } from './routeChooser.ts';

/** With random forks each group chooses for itself, so the whole level has a bound too. docs/movement.md states it. */
const MOST_RUNS_IN_LEVEL = 50_000_000;

/** An enemy's definition, with its defaults filled in. */
export interface Enemy extends EnemyData {
  readonly id: string;
  readonly health: number;
  readonly bounty: number;
  readonly livesCost: number;
  readonly properties: Properties;
}

export interface ModelWave {
  readonly id: string;
  readonly data: WaveData;
  readonly groups: readonly ModelGroup[];
  /** Seconds from the wave's start to its last spawn. */
  readonly spawning: number;
}

/** A level compiled for movement: what the simulation, the spawner, followers and battles all run on. */
export interface Model {
  readonly network: Network;
  readonly pace: Pace;
  readonly pathById: ReadonlyMap<string, number>;
  readonly enemies: readonly Enemy[];
  /** Every group of the level, in file order. */
  readonly groups: readonly ModelGroup[];
  readonly waves: readonly ModelWave[];
}

export function compileModel(level: LevelData, network = compileNetwork(level)): Model {
  const { enemies: enemyData = [], paths = [], waves: waveData = [] } = level;
  const pace = new Pace(level);
  const pathById = indexById(idsOf(paths, 'path'));
  const enemyIds = idsOf(enemyData, 'enemy');
  const enemyById = indexById(enemyIds);
  const enemies = enemyData.map((data, i): Enemy => {
    const { health = 100, bounty = 0, livesCost = 1, properties = {} } = data;
    return { ...data, id: enemyIds[i]!, health, bounty, livesCost, properties };
  });
  const waveIds = idsOf(waveData, 'w');
  const groupData = waveData.flatMap((wave) => wave.groups ?? []);
  const groupIds = idsOf(groupData, 'g');

  const runsEach = MOST_RUNS_IN_LEVEL / groupData.reduce((sum, data) => sum + Math.min(countOf(data), MOST_CHOICES), 0);
  const shared = new Map<Node, RouteChooser>();
  function chooserFor(start: Node, hash: number, count: number): RouteChooser {
    if (network.routeCache.hasRandomFork) return new RouteChooser(start, network.routeCache, hash, count, runsEach);
    // At even forks every group chooses alike.
    if (!shared.has(start)) shared.set(start, new RouteChooser(start, network.routeCache, 0));
    return shared.get(start)!;
  }

  let number = 0;
  const waves = waveData.map((data, wave): ModelWave => {
    const groups = (data.groups ?? []).map((group) => {
      const enemy = enemyById.get(group.enemy ?? '') ?? -1;
      const start = enemy < 0 ? undefined : network.starts[pathById.get(group.path ?? '') ?? -1];
      const place = { id: groupIds[number]!, number: number++, wave, enemy, seed: level.seed ?? 0 };
      const speed = amount(enemies[enemy]?.speed, 0);
      return new ModelGroup(place, group, speed, pace, (hash) => start && chooserFor(start, hash, countOf(group)));
    });
    const spawning = groups.reduce((last, group) => Math.max(last, group.count && group.delay + group.spawning), 0);
    return { id: waveIds[wave]!, data, groups, spawning };
  });
  return { network, pace, pathById, enemies, groups: waves.flatMap((wave) => wave.groups), waves };
}
