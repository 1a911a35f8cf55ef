import { checkWave, EPSILON, MOST_ENEMIES } from '../core/internal.ts';
import { checkpointOf, restore } from './checkpoint.ts';
import { CHOICES } from './defaults.ts';
import { isDone, step } from './engine.ts';
import type { BattleEvent, Command } from './events.ts';
import type { BattleLevel } from './level-data.ts';
import { hasTooManyChildren, setUp, withPlan } from './setup.ts';
import { startOf, type State } from './state.ts';
import { describeEnemy, instantShots, shotsInFlight, standingTowers } from './view.ts';
import type { BattleEnemy, BattleShot, Tower } from './view.ts';

const NEWEST_VERSION = 2;
/** The limit on a level's timeline, which ends the wait for a wave that never starts. */
const LONGEST_WAIT_SECONDS = 3600;

export interface BattleOptions {
  /** A plan's id, or `null` for none. The level's first plan when left out. */
  readonly plan?: string | null;
  /** The index of a wave. The battle has then already played up to the tick on which that wave starts. */
  readonly wave?: number;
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
  /** Those that stand, oldest first. */
  readonly towers: readonly Tower[];
  /** Those in flight, and those of the last tick that landed as they were fired. */
  readonly shots: readonly BattleShot[];
  /** An independent copy that plays on identically. */
  clone(): Battle;
}

export function createBattle(level: BattleLevel, { plan, wave }: BattleOptions = {}): Battle {
  if (typeof level !== 'object' || !level) throw new TypeError("A battle needs a level file's parsed JSON.");
  if (level.version! > NEWEST_VERSION)
    throw new RangeError(`The level is of version ${level.version}, and this engine plays up to ${NEWEST_VERSION}.`);
  checkChoices(level);
  const setup = setUp(plan === undefined ? level : withPlan(level, plan));
  if (hasTooManyChildren(setup))
    throw new RangeError(`With its enemies' children, the level is past the limit of ${MOST_ENEMIES} enemies.`);
  const state = startOf(setup);
  if (wave !== undefined) {
    checkWave(level, wave);
    playUpTo(state, wave);
  }
  return battleOf(state);
}

function checkChoices({ towerTypes = [] }: BattleLevel): void {
  towerTypes.forEach((type, i) => {
    for (const field of ['targeting', 'targets'] as const) {
      const [word, choices]: [string | undefined, readonly string[]] = [type[field], CHOICES[field]];
      if (word !== undefined && !choices.includes(word))
        throw new RangeError(`towerTypes[${i}].${field} is "${word}", which is none of ${choices.join(', ')}.`);
    }
  });
}

function isCommandList(commands: unknown): boolean {
  return Array.isArray(commands) && commands.every((command) => typeof command === 'object' && command);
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
  let towers: Tower[] | undefined;
  return {
    step(commands) {
      if (commands !== undefined && !isCommandList(commands))
        throw new TypeError("A step takes a list of commands, such as [{ do: 'call' }], or nothing.");
      enemies = towers = undefined;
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
      return (enemies ??= Array.from(state.enemies.values(), (enemy) => describeEnemy(state, enemy)));
    },
    get towers() {
      return (towers ??= standingTowers(state));
    },
    get shots() {
      return [...shotsInFlight(state), ...instantShots(state)];
    },
    clone: () => battleOf(Object.assign(restore(state.setup, checkpointOf(state)), { events: state.events })),
  };
}
