import { createStore } from 'zustand/vanilla';
import type { Command, Setup, TowerState } from '../../battle/internal.ts';
import { sameInputs } from '../../level/Cache.ts';
import { buildableTypes } from '../../level/edits/steps.ts';
import type { Point } from '../../level/geometry.ts';
import type { Level, TowerType } from '../../level/schema.ts';
import { remarksOn, whyNoPlace, type Remark } from './briefing.ts';
import { Game, type Move } from './Game.ts';
import type { NamedMoment } from './moments.ts';
import { towerAt } from './places.ts';

export const GAME_SPEEDS = [1, 2, 4, 8];
/** A battle that takes longer than this a frame slows down rather than freeze the page. */
const STEPPING_MS = 12;
/** Of real time, while the game runs. */
const MESSAGE_SECONDS = 4;

export type Device = 'mouse' | 'touch' | 'keyboard';
export type GameDialog = 'briefing' | 'readyMade' | 'end' | 'leave' | 'newGame' | 'help';

/** Where a game was put in the player's hands, with the moves that a plan had made by then. */
interface StartingPoint {
  readonly wave: number;
  readonly tick: number;
  readonly lives: number;
  readonly moves: readonly Move[];
  /** The name of that plan, unless the moves were the player's own. */
  readonly planName?: string;
}

export function startingPointOf({ tick, lives, moves }: Game, wave: number): StartingPoint {
  return { wave, tick, lives, moves: [...moves] };
}

export interface PlaytestState {
  /** While rewinding, the game as it was at the chosen moment. */
  game: Game;
  /** The index of the wave that waits for the player to start, if one does. */
  waitsAt: number | undefined;
  /** Where the game began, and where the player took over, which is earlier if they have rewound past that. */
  beginning: StartingPoint;
  takeover: StartingPoint;
  /** The game that this one took the place of, if the player had done anything in it. */
  replaced: Pick<PlaytestState, 'game' | 'waitsAt' | 'beginning' | 'takeover'> | undefined;
  paused: boolean;
  speed: number;
  /** The type that a click builds. */
  heldType: TowerType | undefined;
  /** The type whose button is pointed at, which shows its figures and its range. */
  hoveredType: TowerType | undefined;
  /** The place that is selected, which is also the keyboard's cursor, and the one under the mouse. */
  place: Point | undefined;
  hoveredPlace: Point | undefined;
  /** What the place was selected with. */
  device: Device;
  rewinding: { from: Game; moments: readonly NamedMoment[]; index: number } | undefined;
  dialog: GameDialog | undefined;
  /** What the last command did, or why it did nothing. */
  message: { text: string; isRefusal: boolean } | undefined;
}

export const NOTHING_CHOSEN = { heldType: undefined, hoveredType: undefined, place: undefined };
const AT_REST = { ...NOTHING_CHOSEN, paused: true, rewinding: undefined, dialog: undefined, message: undefined };

/** A game as its player has it on the screen, with no DOM. The store is set whenever a figure on the screen changes. */
export class Playtest {
  readonly store;
  readonly remarks: readonly Remark[];
  /** Whether there is a tower type to build at the start, and a place for it. */
  readonly hasRoom: boolean;
  private messageAge = 0;
  private answer: ((leaves: boolean) => void) | undefined;

  constructor(
    readonly level: Level,
    readonly setup: Setup,
  ) {
    this.remarks = remarksOn(level, setup);
    this.hasRoom = !this.afterBriefing && !whyNoPlace(level, setup);
    const game = new Game(setup);
    const beginning = startingPointOf(game, 0);
    this.store = createStore<PlaytestState>(() => ({
      ...NOTHING_CHOSEN,
      game,
      waitsAt: 0,
      beginning,
      takeover: beginning,
      replaced: undefined,
      paused: true,
      speed: 1,
      hoveredPlace: undefined,
      device: 'mouse',
      rewinding: undefined,
      dialog: this.remarks.length > 0 ? 'briefing' : this.afterBriefing,
      message: undefined,
    }));
  }

  get state(): PlaytestState {
    return this.store.getState();
  }

  /** The dialog that follows the briefing: ready-made towers, for a level with none to build. */
  get afterBriefing(): GameDialog | undefined {
    return buildableTypes(this.level).length === 0 ? 'readyMade' : undefined;
  }

  get mayAct(): boolean {
    return !this.state.rewinding && !this.state.game.result;
  }

  get isRunning(): boolean {
    return this.mayAct && !this.state.paused && !this.state.dialog;
  }

  /** Whether leaving would lose anything that the player did. */
  get hasProgress(): boolean {
    const { game, rewinding, waitsAt, beginning } = this.state;
    return rewinding !== undefined || waitsAt === undefined || game.moves.length !== beginning.moves.length;
  }

  /** Whether the player took over after the first wave, and so cannot win the whole level. */
  get isLateStart(): boolean {
    return this.state.takeover.wave > 0;
  }

  /** Whether the game would make a plan with any step. */
  get mayKeep(): boolean {
    return this.state.game.moves.length > 0 && !this.state.rewinding;
  }

  /** The index of the wave that waits for the player, or else of the last to have started. */
  get currentWave(): number {
    const { game, waitsAt, rewinding } = this.state;
    return (rewinding ? undefined : waitsAt) ?? Math.max(0, game.waves.started - 1);
  }

  /** The index of the wave to prepare for. After the last has started, it is one past that. */
  get comingWave(): number {
    const { game, waitsAt, rewinding } = this.state;
    return (rewinding ? undefined : waitsAt) ?? game.waves.started;
  }

  get selectedTower(): Readonly<TowerState> | undefined {
    const { game, place } = this.state;
    return place && towerAt(game, place);
  }

  set(state: Partial<PlaytestState>): void {
    this.store.setState(state);
  }

  typeOf({ typeIndex }: Pick<TowerState, 'typeIndex'>): TowerType | undefined {
    return this.level.towerTypes[typeIndex];
  }

  /** Puts a new game in place of this one. It waits for the player. */
  begin(next: Game, wave: number, planName?: string): void {
    const { game, rewinding, waitsAt, beginning, takeover } = this.state;
    if (this.hasProgress) this.set({ replaced: { game: rewinding?.from ?? game, waitsAt, beginning, takeover } });
    const start = { ...startingPointOf(next, wave), planName };
    this.set({ ...AT_REST, game: next, waitsAt: wave, beginning: start, takeover: start });
  }

  /** From the same wave, with what the same plan had built. */
  playAgain(): void {
    const { beginning } = this.state;
    this.begin(new Game(this.setup, beginning), beginning.wave, beginning.planName);
  }

  /** Takes back `begin`. */
  bringBack(): void {
    this.set({ ...AT_REST, ...this.state.replaced, replaced: undefined });
    this.publish();
  }

  /** Asks the player, unless they have done nothing. */
  mayLeave(): Promise<boolean> {
    if (!this.hasProgress) return Promise.resolve(true);
    this.answer?.(false);
    this.set({ dialog: 'leave' });
    return new Promise((resolve) => (this.answer = resolve));
  }

  answerLeaving(leaves: boolean): void {
    this.set({ dialog: undefined });
    this.answer?.(leaves);
  }

  advance(realSeconds: number): void {
    if (!this.isRunning) return;
    const { game, speed, message } = this.state;
    if (message && (this.messageAge += realSeconds) > MESSAGE_SECONDS) this.set({ message: undefined });
    const figures = (): unknown[] => [game.lives, game.gold, game.waves.started, Math.floor(game.time)];
    const before = figures();
    const until = performance.now() + STEPPING_MS;
    game.advance(realSeconds * speed, () => performance.now() < until);
    if (game.result || !sameInputs(before, figures())) this.publish();
  }

  togglePause(): void {
    const { game, paused, rewinding } = this.state;
    if (rewinding) return;
    this.set(game.result ? { dialog: 'end' } : { paused: !paused, waitsAt: undefined, message: undefined });
  }

  playOn(): void {
    this.state.game.playOn();
    this.set({ dialog: undefined, paused: false });
  }

  /** Starts the wave that waits, or else calls the next one early. */
  nextWave(): void {
    const { game, waitsAt } = this.state;
    if (waitsAt !== undefined) this.togglePause();
    else if (this.command({ do: 'call' }, `Called wave ${game.waves.started + 1}`)) this.set({ paused: false });
  }

  refuse(text: string): void {
    this.say(text, true);
  }

  private say(text: string, isRefusal: boolean): void {
    this.messageAge = 0;
    this.set({ message: { text, isRefusal } });
  }

  /** Says what came of a command, and whether it was carried out. */
  command(command: Command, done: string): boolean {
    const { game, rewinding } = this.state;
    if (rewinding) return false;
    const wasOver = game.result !== undefined;
    const refusal = game.command(command);
    this.say(refusal ?? `${done}.`, refusal !== undefined);
    if (!wasOver) this.publish();
    return refusal === undefined;
  }

  /** Tells the screen that the game has changed. */
  publish(): void {
    this.set(this.state.game.result ? { ...NOTHING_CHOSEN, dialog: 'end', message: undefined } : {});
  }
}
