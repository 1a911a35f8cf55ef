import { limitReachedBy } from '../../balance/cuts.ts';
import { Overload, startOf, step, type BattleEvent, type Command, type Setup } from '../../battle/internal.ts';
import { EPSILON } from '../../core/internal.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Plan, Step } from '../../level/schema.ts';
import { Game, type Move } from './Game.ts';

/** The page waits while the earlier waves are played, so they may take about a second at most. */
const MOST_WORK = 5_000_000;
const TOO_FAR = 'The waves before this one are too large to skip. Start from an earlier one.';
/** Of the other plans, when the preferred one has lost. */
const MOST_TRIED = 3;

export interface OfferedPlans {
  readonly all: readonly Plan[];
  /** None stands for the starting towers alone. */
  readonly preferred: Plan | undefined;
}

interface LateStart {
  readonly plan: Plan | undefined;
  readonly game: Game | string;
}

function commandOf(event: BattleEvent): Command | undefined {
  if (event.type === 'call') return { do: 'call' };
  if (event.type === 'sell') return { do: 'sell', x: event.x, y: event.y };
  if (event.type !== 'build' && event.type !== 'upgrade') return undefined;
  return { do: event.type, type: event.towerType, x: event.x, y: event.y };
}

/** A game in which a plan has played until a wave starts, its steps being the first moves. Or why there is none. */
export function gameFromWave(setup: Setup, wave: number, steps: readonly Step[]): Game | string {
  if (wave === 0) return new Game(setup);
  const state = startOf({ ...setup, steps });
  const { starts } = state.waves.progress;
  const moves: Move[] = [];
  try {
    while (starts[wave]! > (state.tick + 1) / setup.model.pace.tickRate + EPSILON) {
      if (state.time >= LIMITS.timelineSeconds) return 'This wave does not start within an hour, if it ever does.';
      if (state.work > MOST_WORK || limitReachedBy(state)) return TOO_FAR;
      for (const command of step(state).map(commandOf)) if (command) moves.push({ tick: state.tick, command });
    }
  } catch (error) {
    if (error instanceof Overload) return TOO_FAR;
    throw error;
  }
  return new Game(setup, { moves, tick: state.tick + 1 });
}

export function startWith(setup: Setup, wave: number, plan: Plan | undefined): LateStart {
  return { plan, game: gameFromWave(setup, wave, plan?.steps ?? []) };
}

/** With the preferred plan, unless that has lost by then and another has not. */
export function suggestedStart(setup: Setup, wave: number, { all, preferred }: OfferedPlans): LateStart {
  const first = startWith(setup, wave, preferred);
  if (typeof first.game === 'string' || !first.game.loss) return first;
  for (const plan of all.filter((each) => each !== preferred).slice(0, MOST_TRIED)) {
    const other = startWith(setup, wave, plan);
    if (typeof other.game !== 'string' && !other.game.loss) return other;
  }
  return first;
}
