import type { State } from '../state.ts';

const REASON = 'A version 1 level has only the towers that stand from its start, and its waves keep their own times.';

/** Answers the player's commands. */
export function act({ commands, events, time }: State): void {
  for (const command of commands) events.push({ type: 'refusal', time, command, reason: REASON });
}
