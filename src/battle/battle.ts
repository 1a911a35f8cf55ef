import { checkWave, EPSILON } from '../core/internal.ts';
import { isDone, step } from './engine.ts';
import type { BattleEvent, Command } from './events.ts';
import { fullHealthOf, setUp, type BattleLevel, type Tower } from './setup.ts';
import { checkpointOf, locate, restore, startOf, type Enemy, type State } from './state.ts';

/** The limit on a level's timeline, which ends the wait for a wave that never starts. */
const LONGEST_WAIT_SECONDS = 3600;

export interface BattleOptions {
  /** A plan's id, or `null` for none. Version 1 levels have no plans. */
  readonly plan?: string | null;
  /** The index of a wave. The battle has then already played up to the tick on which that wave starts. */
  readonly wave?: number;
}

export interface BattleEnemy {
  /** Its number among all that have spawned, from 0. */
  readonly id: number;
  /** The id of its enemy type. */
  readonly type: string;
  /** Its wave's index, its group's place among the level's groups, and its own number in that group. */
  readonly wave: number;
  readonly group: number;
  readonly index: number;
  /** Cells, and radians: 0 is right, π/2 is down. */
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly health: number;
  readonly fullHealth: number;
  /** Cells along its own route. Infinity on a loop with no way out. */
  readonly distanceToExit: number;
}

/** A level played against its towers, tick by tick. What it gives out are copies, which later steps leave alone. */
export interface Battle {
  /** Plays one tick, the first being tick 0, and returns what happened, earliest first. */
  step(commands?: readonly Command[]): BattleEvent[];
  /** Seconds from the level's start, at the last tick played. */
  readonly time: number;
  /** Play goes on after a loss, so both may be below zero. */
  readonly lives: number;
  readonly gold: number;
  /** True once every wave is cleared. */
  readonly done: boolean;
  readonly enemies: readonly BattleEnemy[];
  readonly towers: readonly Tower[];
  /** The shots of the last tick. They land as they are fired. */
  readonly shots: readonly BattleEvent<'shot'>[];
  /** An independent copy that plays on identically. */
  clone(): Battle;
}

export function createBattle(level: BattleLevel, { plan, wave }: BattleOptions = {}): Battle {
  if (typeof level !== 'object' || !level) throw new TypeError("A battle needs a level file's parsed JSON.");
  if (level.version! > 1)
    throw new RangeError(`The level is of version ${level.version}, and this engine plays version 1.`);
  if (typeof plan === 'string') throw new RangeError(`The level has no plan "${plan}".`);
  const state = startOf(setUp(level));
  if (wave !== undefined) {
    checkWave(level, wave);
    playUpTo(state, wave);
  }
  return battleOf(state);
}

function playUpTo(state: State, wave: number): void {
  const { starts } = state.waves.progress;
  while (starts[wave]! > (state.tick + 1) / state.setup.model.pace.tickRate + EPSILON) {
    if (state.time > LONGEST_WAIT_SECONDS) throw new RangeError(`The wave at index ${wave} does not start in an hour.`);
    step(state);
  }
}

function battleOf(state: State): Battle {
  let enemies: BattleEnemy[] | undefined;
  return {
    step(commands) {
      enemies = undefined;
      return [...step(state, commands)];
    },
    get time() {
      return state.time;
    },
    get lives() {
      return state.lives;
    },
    get gold() {
      return state.gold;
    },
    get done() {
      return isDone(state);
    },
    get enemies() {
      return (enemies ??= Array.from(state.enemies.values(), (enemy) => describe(state, enemy)));
    },
    towers: state.setup.towers.map((tower) => ({ ...tower })),
    get shots() {
      return state.events.filter((event) => event.type === 'shot');
    },
    clone: () => battleOf(Object.assign(restore(state.setup, checkpointOf(state)), { events: state.events })),
  };
}

function describe(state: State, enemy: Enemy): BattleEnemy {
  locate(state, enemy);
  const { id, group, index, x, y, heading, health, distanceToExit } = enemy;
  const { groups, enemies } = state.setup.model;
  const { wave, enemy: type } = groups[group]!;
  const fullHealth = fullHealthOf(state.setup, groups[group]!);
  return { id, type: enemies[type]!.id, wave, group, index, x, y, heading, health, fullHealth, distanceToExit };
}
