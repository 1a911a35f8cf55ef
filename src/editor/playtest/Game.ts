import { BattleView, MOST_FLASHES } from '../../balance/BattleView.ts';
import { Checkpoints } from '../../balance/Checkpoints.ts';
import { LIMIT_NAMES, limitReachedBy, type Cut } from '../../balance/cuts.ts';
import { addFlashes } from '../../balance/flashes.ts';
import type { Ending } from '../../balance/history.ts';
import {
  act,
  canPay,
  closeTick,
  isDone,
  judge,
  moveBetweenTicks,
  openTick,
  Overload,
  restore,
  setUp,
} from '../../battle/internal.ts';
import type { BattleEvent, Command, Setup, TowerState } from '../../battle/internal.ts';
import { EPSILON, type WaveProgress } from '../../core/internal.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Level, Step } from '../../level/schema.ts';
import { modelOf } from '../../level/simulation.ts';
import { timeOfTick } from '../../level/timeOfTick.ts';
import { figure } from '../../level/wording.ts';

const MOST_ENDINGS = 60;

/** A command that was carried out. */
export interface Move {
  readonly tick: number;
  readonly command: Command;
}

/** A point in a game: on this tick, with so many of its moves made. */
export interface Moment {
  readonly tick: number;
  readonly moves: number;
}

/** An enemy that got through, with the indexes of its wave and its type. */
interface Leak {
  readonly time: number;
  readonly wave: number;
  readonly type: number;
  readonly livesCost: number;
}

interface Past {
  readonly moves: readonly Move[];
  readonly tick: number;
  readonly checkpoints?: Checkpoints;
  readonly leaks?: readonly Leak[];
}

/** A game is set up with no plan, since the player makes the moves. */
export function gameSetupOf(level: Level): Setup {
  return setUp({ ...level, plans: [] }, modelOf(level));
}

/**
 * A battle that a player acts in. A command opens the next tick and is carried out at the very point where a plan's step
 * would be. The tick stays open for more, so a paused game shows each at once, and its moves replay exactly as a plan.
 */
export class Game extends BattleView {
  readonly moves: Move[];
  /** The newest, oldest first. */
  readonly endings: Ending[] = [];
  /** For each wave, the lives that it has taken. */
  readonly livesLost: number[];
  /** The leak that took the last life. */
  loss: Leak | undefined;
  cut: Cut | undefined;
  private readonly checkpoints: Checkpoints;
  private readonly leaks: Leak[] = [];
  private livesAfterLeaks: number;
  private isTickOpen = false;
  private playsOn = false;

  /** A game that begins after its loss plays on. */
  constructor(
    setup: Setup,
    { moves, tick, checkpoints = new Checkpoints(), leaks = [] }: Past = { moves: [], tick: 0 },
  ) {
    super(setup);
    this.moves = [...moves];
    this.checkpoints = checkpoints;
    this.livesLost = setup.model.waves.map(() => 0);
    this.livesAfterLeaks = setup.lives;
    const newest = checkpoints.kept.at(-1);
    if (newest) this.state = Object.assign(restore(setup, newest.checkpoint), { work: newest.work });
    // Lives only ever go by leaks, so they tell which ones came before the checkpoint.
    for (const leak of leaks) if (this.livesAfterLeaks > this.lives + EPSILON) this.noteLeak(leak);
    this.cutOnOverload(() => this.replayUpTo(tick));
    this.playsOn = this.loss !== undefined;
  }

  get tick(): number {
    return this.state.tick;
  }

  get lives(): number {
    return this.state.lives;
  }

  /** They go below zero only in a game that plays on. */
  get shownLives(): number {
    return this.playsOn ? this.lives : Math.max(0, this.lives);
  }

  get waves(): Readonly<WaveProgress> {
    return this.state.waves.progress;
  }

  /** Sold ones too. */
  get allTowers(): readonly Readonly<TowerState>[] {
    return this.state.towers;
  }

  /** Undefined while it goes on. */
  get result(): 'won' | 'lost' | 'cut' | undefined {
    if (this.loss && (!this.playsOn || this.hasRunOut)) return 'lost';
    return isDone(this.state) ? 'won' : this.cut && 'cut';
  }

  /** Whether there is nothing more to play, even after a loss. */
  get hasRunOut(): boolean {
    return this.cut !== undefined || isDone(this.state);
  }

  /** Goes on after a loss, with lives below zero. */
  playOn(): void {
    this.playsOn = true;
  }

  /** Plays so many of the level's seconds, or as many of them as `mayGoOn` allows. */
  advance(seconds: number, mayGoOn = (): boolean => true): void {
    const { state } = this;
    const until = this.time + seconds;
    const lastTick = Math.floor((until + EPSILON) * this.setup.model.pace.tickRate);
    this.cutOnOverload(() => {
      if (this.isTickOpen) this.close();
      while (!this.result && state.tick < lastTick) {
        this.playTick();
        if (!mayGoOn()) return;
      }
      if (this.result || until <= state.time + EPSILON) return;
      this.watch(() => moveBetweenTicks(state, until));
      // A game ends on a whole tick, as a battle does.
      if (this.result) this.playTick();
    });
  }

  /** Why a command cannot be carried out now, if it cannot. */
  override refusalOf(command: Command): string | undefined {
    if (this.result) return 'The game is over.';
    const action = judge(this.state, command);
    if (typeof action === 'string') return action;
    return canPay(this.state, action.cost) ? undefined : `You need ${figure(action.cost - this.gold)} more gold.`;
  }

  /** Carries a command out, or says why not. */
  command(command: Command): string | undefined {
    const { started } = this.waves;
    if (!this.isTickOpen && !this.refusalOf(command)) {
      this.cutOnOverload(() => {
        this.open();
        if (this.result) this.close();
      });
    }
    // Or a call at the last instant would bring the wave after as well.
    if (command.do === 'call' && this.waves.started > started) return 'That wave has just started.';
    const refusal = this.refusalOf(command);
    if (refusal) return refusal;
    this.moves.push({ tick: this.tick, command });
    this.cutOnOverload(() => {
      act(this.state, [command]);
      if (this.result) this.close();
    });
    return undefined;
  }

  /** Another game, which is this one as it was. */
  rewoundTo({ tick, moves }: Moment): Game {
    const checkpoints = this.checkpoints.before(tick);
    return new Game(this.setup, { moves: this.moves.slice(0, moves), tick, checkpoints, leaks: this.leaks });
  }

  /** The plan that plays this game again. */
  steps(): Step[] {
    const { tickRate } = this.setup.model.pace;
    return this.moves.map(({ tick, command }) => ({ ...command, at: timeOfTick(tick, tickRate) }));
  }

  private replayUpTo(lastTick: number): void {
    const { state } = this;
    const toCome = this.moves.filter(({ tick }) => tick > state.tick).toReversed();
    for (;;) {
      this.open();
      const commands: Command[] = [];
      while (toCome.at(-1)?.tick === state.tick) commands.push(toCome.pop()!.command);
      act(state, commands);
      if (state.tick >= lastTick) return;
      this.close();
    }
  }

  private playTick(): void {
    this.open();
    this.close();
  }

  private open(): void {
    this.isTickOpen = true;
    this.watch(() => openTick(this.state));
  }

  private close(): void {
    const { state } = this;
    this.isTickOpen = false;
    this.watch(() => closeTick(state));
    this.checkpoints.offer(state);
    this.cut ??= limitReachedBy(state);
    if (state.spawned > LIMITS.enemies) this.cut ??= { at: state.time, limit: LIMIT_NAMES.enemies };
  }

  /** Plays a part of a tick, and takes note of what happens in it. */
  private watch(play: () => void): void {
    const { state, setup, flashes, endings } = this;
    play();
    const events: BattleEvent[] = state.events.splice(0).sort((a, b) => a.time - b.time);
    addFlashes(flashes, setup, events);
    for (const event of events) {
      if (event.type !== 'kill' && event.type !== 'leak') continue;
      const { time, group, index, x, y } = event;
      const type = this.enemyTypeOf(event.enemyType);
      endings.push({ time, group, index, x, y, killed: event.type === 'kill', type });
      if (event.type === 'leak' && event.livesCost > 0)
        this.noteLeak({ time, wave: setup.model.groups[group]!.wave, type, livesCost: event.livesCost });
    }
    flashes.splice(0, flashes.length - MOST_FLASHES);
    endings.splice(0, endings.length - MOST_ENDINGS);
  }

  private noteLeak(leak: Leak): void {
    this.leaks.push(leak);
    this.livesLost[leak.wave]! += leak.livesCost;
    if ((this.livesAfterLeaks -= leak.livesCost) < EPSILON) this.loss ??= leak;
  }

  private cutOnOverload(play: () => void): void {
    try {
      play();
    } catch (error) {
      if (!(error instanceof Overload)) throw error;
      this.isTickOpen = false;
      this.cut = { at: this.state.time, limit: LIMIT_NAMES.tick };
    }
    this.time = this.state.time;
  }
}
