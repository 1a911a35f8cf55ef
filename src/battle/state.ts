import { Mover, TimeQueue, WaveQueue, type ModelGroup } from '../core/internal.ts';
import type { BattleEvent } from './events.ts';
import { TowerWatch } from './TowerWatch.ts';
import type { EnemyGrid } from './EnemyGrid.ts';
import type { Reach } from './reach.ts';
import type { Setup } from './setup.ts';
import { copyOfTower, type TowerState } from './towers.ts';

/** An enemy on the map. Its public fields are all its state, and must be numbers, for a checkpoint packs them. */
export class Enemy extends Mover {
  id = 0;
  readonly group: number;
  readonly index: number;
  /** Its type's place in the setup's list, and that type's layer. */
  type: number;
  layer = 0;
  /** Its age is counted from `spawnTime`, which a child takes over with its parent's place. `bornAt` is its own. */
  spawnTime = 0;
  bornAt = 0;
  health = 0;
  fullHealth = 0;
  /** When nothing slows it. */
  fullSpeed: number;

  constructor(group: ModelGroup, index: number) {
    super(group.routeOf(index), group);
    this.group = group.number;
    this.index = index;
    this.type = group.enemy;
    this.fullSpeed = group.speed;
  }

  /** When it reaches its next waypoint, or is gone. */
  get arrivalTime(): number {
    return this.spawnTime + this.ageAtNext;
  }
}

/** What is left to know of an enemy that may be gone. */
export type Target = Pick<Enemy, 'id' | 'type' | 'group' | 'index' | 'x' | 'y'>;

/** A tower's `number`, and the place in the setup's list of the type that it had when it fired. */
export interface Source {
  tower: number;
  readonly typeIndex: number;
}

export interface Shot extends Source {
  readonly target: Target;
  readonly firedTick: number;
  readonly landingTick: number;
}

/** A slow or a burn that an enemy holds. A burn's strength has the enemy's resistance in it. */
export interface Effect extends Source {
  readonly strength: number;
  lastTick: number;
}

export interface Counters {
  /** The last tick played, from 0. */
  tick: number;
  time: number;
  lives: number;
  gold: number;
  /** How many enemies have spawned and how many shots have flown, which gives each its id. */
  spawned: number;
  flown: number;
  /** The index of the plan's next step, and its price once it is known to wait for gold. */
  nextStep: number;
  owed: number;
}

/** A battle at one moment. Rules change it in place. */
export interface State extends Counters {
  readonly setup: Setup;
  readonly waves: WaveQueue;
  /** All that ever stood, oldest first. */
  readonly towers: TowerState[];
  /** By id, oldest first, like `shots`, which are those in flight. */
  readonly enemies: Map<number, Enemy>;
  readonly shots: Map<number, Shot>;
  readonly slows: Map<Enemy, Effect[]>;
  readonly burns: Map<Enemy, Effect[]>;
  // These say who needs attention when, and are worked out from the above.
  /** By when an enemy reaches its next waypoint, a shot lands, and a slow on an enemy starts or ends. */
  readonly arrivals: TimeQueue;
  readonly landings: TimeQueue;
  readonly slowChanges: TimeQueue;
  towerWatch: TowerWatch<Enemy>;
  /** Oldest first. */
  readonly healers: Set<Enemy>;
  /** The standing towers by the key of their site, once a command has needed them. */
  sites: Map<string, TowerState[]> | undefined;
  /** All the enemies, and those who could be healed, once a rule has needed them. */
  enemyGrid: EnemyGrid<Enemy> | undefined;
  woundedGrid: EnemyGrid<Enemy> | undefined;
  // The rest is of the tick in play.
  events: BattleEvent[];
  /** The dead whose children have yet to appear. */
  readonly parents: Enemy[];
  /** The towers that were built, upgraded or sold. */
  readonly changed: Set<TowerState>;
  /** The health that heals have given less what burns have taken, which no event tells. Its reader sets it to 0. */
  untoldHealth: number;
  /** The range checks so far, and what else cost as much: a measure of cost that is the same on every machine. */
  work: number;
  workBeforeTick: number;
}

export function startOf(setup: Setup): State {
  const { model, lives, gold, towers } = setup;
  const counters = { tick: -1, time: 0, lives, gold, spawned: 0, flown: 0, nextStep: 0, owed: 0 };
  return stateOf(setup, counters, new WaveQueue(model), towers.map(copyOfTower), setup.reach);
}

/** A state with nobody on the map. */
export function stateOf(setup: Setup, counters: Counters, waves: WaveQueue, towers: TowerState[], reach: Reach): State {
  return {
    tick: counters.tick,
    time: counters.time,
    lives: counters.lives,
    gold: counters.gold,
    spawned: counters.spawned,
    flown: counters.flown,
    nextStep: counters.nextStep,
    owed: counters.owed,
    setup,
    waves,
    towers,
    enemies: new Map(),
    shots: new Map(),
    slows: new Map(),
    burns: new Map(),
    arrivals: new TimeQueue(),
    landings: new TimeQueue(),
    slowChanges: new TimeQueue(),
    towerWatch: new TowerWatch(reach, towers.length),
    healers: new Set(),
    sites: undefined,
    enemyGrid: undefined,
    woundedGrid: undefined,
    events: [],
    parents: [],
    changed: new Set(),
    untoldHealth: 0,
    work: 0,
    workBeforeTick: 0,
  };
}

export function admit({ setup, enemies, healers }: State, enemy: Enemy): void {
  enemies.set(enemy.id, enemy);
  if (setup.enemyTypes[enemy.type]!.healing > 0) healers.add(enemy);
}

export function dismiss(
  { enemies, towerWatch, enemyGrid, woundedGrid, slows, burns, healers }: State,
  enemy: Enemy,
): void {
  enemies.delete(enemy.id);
  towerWatch.remove(enemy);
  enemyGrid?.remove(enemy);
  woundedGrid?.remove(enemy);
  if (slows.size > 0) slows.delete(enemy);
  if (burns.size > 0) burns.delete(enemy);
  if (healers.size > 0) healers.delete(enemy);
}

/** Notes when an enemy next needs moving, and which towers it may meet before then. */
export function track({ arrivals, towerWatch, enemyGrid, woundedGrid, time }: State, enemy: Enemy): void {
  arrivals.add(enemy.arrivalTime, enemy.id);
  towerWatch.add(enemy);
  enemyGrid?.add(enemy, time);
  if (woundedGrid && isWounded(enemy)) woundedGrid.add(enemy, time);
}

export function isWounded({ health, fullHealth }: Enemy): boolean {
  return health < fullHealth;
}

/** Brings an enemy's place up to date, which a tick does only for those that a rule looks at. */
export function locate({ time }: State, enemy: Enemy): void {
  enemy.stepTo(time - enemy.spawnTime);
  enemy.locate(enemy.index);
}

/** Puts a new mover where another of the same route is, with all else that the other has. */
export function takeOver<Walker extends Mover>(mover: Walker, other: object): Walker {
  Object.assign(mover, other).goTo(mover.runIndex, mover.legIndex);
  return mover;
}
