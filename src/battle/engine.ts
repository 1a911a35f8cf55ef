import type { BattleEvent, Command } from './events.ts';
import { act } from './rules/act.ts';
import { burn } from './rules/burn.ts';
import { bearChildren } from './rules/children.ts';
import { fire } from './rules/fire.ts';
import { land } from './rules/shots.ts';
import { heal } from './rules/heal.ts';
import { move, spawn } from './rules/move.ts';
import { setSpeeds } from './rules/slow.ts';
import type { State } from './state.ts';

/** A tick with nobody in it costs about as much as this many range checks. */
const WORK_A_TICK = 5;
const NO_COMMANDS: readonly Command[] = [];

/** Plays the next tick, and returns what happened, earliest first. */
export function step(state: State, commands = NO_COMMANDS): BattleEvent[] {
  openTick(state);
  act(state, commands);
  return closeTick(state);
}

/** Plays the next tick up to where a player acts. A game may rest there, and take commands one by one. */
export function openTick(state: State): void {
  begin(state, ++state.tick / state.setup.model.pace.tickRate);
  move(state);
  spawn(state);
  burn(state);
  heal(state);
}

/** Plays the rest of an open tick. */
export function closeTick(state: State): BattleEvent[] {
  land(state);
  fire(state);
  setSpeeds(state);
  bearChildren(state);
  spawn(state);
  return inOrder(state.events);
}

/** Moves on to a moment before the next tick, for drawing. That tick plays as it would have. */
export function moveBetweenTicks(state: State, time: number): BattleEvent[] {
  begin(state, time);
  move(state);
  spawn(state);
  return inOrder(state.events);
}

export function isDone({ waves: { progress } }: State): boolean {
  return progress.started === progress.starts.length && progress.left.findLastIndex((left) => left > 0) < 0;
}

function begin(state: State, time: number): void {
  state.time = time;
  state.workBeforeTick = state.work += WORK_A_TICK;
  state.events = [];
}

function isEarly({ time }: BattleEvent, i: number, events: BattleEvent[]): boolean {
  return i > 0 && time < events[i - 1]!.time;
}

function inOrder(events: BattleEvent[]): BattleEvent[] {
  return events.some(isEarly) ? events.sort((a, b) => a.time - b.time) : events;
}
