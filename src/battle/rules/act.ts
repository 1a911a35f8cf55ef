import { amount, EPSILON } from '../../core/internal.ts';
import type { Command } from '../events.ts';
import type { StepData } from '../level-data.ts';
import type { State } from '../state.ts';
import { judge, watchChanges } from './build.ts';

/** The plan's steps, then the player's commands. */
export function act(state: State, commands: readonly Command[]): void {
  const { steps } = state.setup;
  while (state.nextStep < steps.length && takeStep(state, steps[state.nextStep]!)) {
    state.nextStep++;
    state.owed = 0;
  }
  for (const command of commands) obey(state, command);
  if (state.changed.size > 0) watchChanges(state);
}

export function canPay({ gold }: State, cost: number): boolean {
  return cost <= 0 || cost <= gold + EPSILON;
}

/** Says whether the step is over: done, or skipped. One that waits holds up the rest. */
function takeStep(state: State, asked: StepData): boolean {
  const { setup, time, nextStep: step } = state;
  if (time + EPSILON < amount(asked.at, 0) || !canPay(state, state.owed)) return false;
  const wave = asked.wave ? setup.waveById.get(asked.wave) : -1;
  if (wave !== undefined && wave >= state.waves.progress.started) return false;
  const command = asked as Command;
  const action = wave === undefined ? `The level has no wave "${asked.wave}".` : judge(state, command);
  if (typeof action === 'string') state.events.push({ type: 'refusal', time, step, command, reason: action });
  else if (canPay(state, action.cost)) action.carryOut(step);
  else {
    state.owed = action.cost;
    state.events.push({ type: 'wait', time, step, cost: action.cost });
    return false;
  }
  return true;
}

function obey(state: State, command: Command): void {
  const action = judge(state, command);
  if (typeof action !== 'string' && canPay(state, action.cost)) return action.carryOut(-1);
  const reason = typeof action === 'string' ? action : `It costs ${action.cost} gold, and there is ${state.gold}.`;
  state.events.push({ type: 'refusal', time: state.time, step: -1, command, reason });
}
