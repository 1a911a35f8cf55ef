import type { BattleEvent, Command } from './events.ts';
import { act } from './rules/act.ts';
import { fire } from './rules/fire.ts';
import { move, spawn } from './rules/move.ts';
import type { Rule, State } from './state.ts';

const MOVEMENT: readonly Rule[] = [move, spawn];
/** A tick, in order. It ends by spawning whoever a kill has just made due. */
const TICK: readonly Rule[] = [...MOVEMENT, act, fire, spawn];
/** A tick with nobody in it costs about as much as this many range checks. */
const WORK_A_TICK = 5;
const NO_COMMANDS: readonly Command[] = [];

/** Plays the next tick, and returns what happened, earliest first. */
export function step(state: State, commands = NO_COMMANDS): BattleEvent[] {
  return play(state, ++state.tick / state.setup.model.pace.tickRate, TICK, commands);
}

/** Moves on to a moment before the next tick, for drawing. That tick plays as it would have. */
export function moveBetweenTicks(state: State, time: number): BattleEvent[] {
  return play(state, time, MOVEMENT, NO_COMMANDS);
}

export function isDone({ waves: { progress } }: State): boolean {
  return progress.started === progress.starts.length && progress.left.findLastIndex((left) => left > 0) < 0;
}

function isEarly({ time }: BattleEvent, i: number, events: BattleEvent[]): boolean {
  return i > 0 && time < events[i - 1]!.time;
}

function play(state: State, time: number, rules: readonly Rule[], commands: readonly Command[]): BattleEvent[] {
  state.time = time;
  state.work += WORK_A_TICK;
  state.commands = commands;
  state.events = [];
  for (const rule of rules) rule(state);
  return state.events.some(isEarly) ? state.events.sort((a, b) => a.time - b.time) : state.events;
}
