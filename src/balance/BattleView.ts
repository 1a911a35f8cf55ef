import { isDone, judge, locate, shotsInFlight, startOf } from '../battle/internal.ts';
import type { BattleShot, Command, Setup, State, TowerState } from '../battle/internal.ts';
import { createFrame, indexById, type Frame } from '../core/internal.ts';
import type { Flash } from './flashes.ts';

/** How long something that is over in an instant stays in `flashes`. */
export const FLASH_SECONDS = 0.4;
export const MOST_FLASHES = 300;

/** Where nothing fights these are left out: all are then whole, and none is a child. */
interface Condition {
  /** From 0 to 1 of each enemy's full health. */
  readonly health: Float64Array;
  /** As in events. */
  readonly id: Uint32Array;
}

interface Typed {
  /** Index in `level.enemies`. A child has its parent's group and index, and a type of its own. */
  readonly type: Uint32Array;
}

export type BattleFrame = Frame & Typed & Partial<Condition>;

function createBattleFrame(size: number): ReturnType<typeof createFrame> & Typed & Condition {
  const condition = { health: new Float64Array(size), type: new Uint32Array(size), id: new Uint32Array(size) };
  return { ...createFrame(size), ...condition };
}

/** What the map draws of a battle, whether it is replayed or played. */
export abstract class BattleView {
  /** The moment that it shows. */
  time = 0;
  /** The newest, oldest first. */
  flashes: Flash[] = [];
  readonly setup: Setup;
  protected state: State;
  private readonly enemyTypeById: ReadonlyMap<string, number>;
  private frame = createBattleFrame(0);

  constructor(setup: Setup) {
    this.setup = setup;
    this.enemyTypeById = indexById(setup.enemyTypes.map(({ id }) => id));
    this.state = startOf(setup);
  }

  get gold(): number {
    return this.state.gold;
  }

  /** Those that stand. They change as the battle goes on. */
  towers(): readonly Readonly<TowerState>[] {
    return this.state.towers.filter(({ sold }) => sold === Infinity);
  }

  /** Where a tower stands or stood, by the number that events give it. */
  placeOfTower(number: number): { readonly x: number; readonly y: number } {
    return this.state.towers[number]!;
  }

  /** Where an enemy is while it lives, by the id that events give it. */
  placeOfEnemy(id: number): { readonly x: number; readonly y: number } | undefined {
    const enemy = this.state.enemies.get(id);
    if (enemy) locate(this.state, enemy);
    return enemy;
  }

  /** The index in `level.enemies` of the type that an event names. */
  enemyTypeOf(id: string): number {
    return this.enemyTypeById.get(id)!;
  }

  /** The ids of the tower types whose slow and burn are the strongest on an enemy. */
  effectsOn(id: number): { slow?: string; burn?: string } {
    const { enemies, slows, burns } = this.state;
    const enemy = enemies.get(id);
    if (!enemy) return {};
    const slow = slows.get(enemy)?.reduce((a, b) => (b.strength < a.strength ? b : a));
    const burn = burns.get(enemy)?.reduce((a, b) => (b.strength > a.strength ? b : a));
    const { towerTypes } = this.setup;
    return { slow: slow && towerTypes[slow.typeIndex]!.id, burn: burn && towerTypes[burn.typeIndex]!.id };
  }

  /** Why a command would be illegal now, gold aside. */
  refusalOf(command: Command): string | undefined {
    const action = judge(this.state, command);
    return typeof action === 'string' ? action : undefined;
  }

  shotsInFlight(): BattleShot[] {
    return isDone(this.state) ? [] : shotsInFlight(this.state, MOST_FLASHES);
  }

  /** The living. The next call overwrites the arrays. */
  enemies(): BattleFrame {
    const { state } = this;
    const size = state.enemies.size;
    if (this.frame.x.length < size) this.frame = createBattleFrame(size * 2);
    const { x, y, heading, group, index, health, type, id } = this.frame;
    let i = 0;
    state.enemies.forEach((enemy) => {
      locate(state, enemy);
      x[i] = enemy.x;
      y[i] = enemy.y;
      heading[i] = enemy.heading;
      group[i] = enemy.group;
      index[i] = enemy.index;
      type[i] = enemy.type;
      id[i] = enemy.id;
      health[i++] = enemy.health > 0 ? enemy.health / enemy.fullHealth : 1;
    });
    this.frame.count = size;
    return this.frame;
  }
}
