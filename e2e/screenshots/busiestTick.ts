import { createPlayout, runBattle } from '../../src/balance/battle/index.ts';
import { simulate } from '../../src/core/simulation.ts';
import { levelSchema } from '../../src/level/schema.ts';
import { example } from '../support/editor.ts';

const FRESH_SHOT_SECONDS = 0.1;

/** The tick of the showcase, between two times in seconds, with the most shots in the air. */
export function busiestTick(from: number, to: number): number {
  const level = levelSchema.parse(JSON.parse(example('lantern-pass.json')));
  const playout = createPlayout(simulate(level), level, runBattle(level));
  const ticks = Array.from({ length: (to - from) * level.tickRate }, (_, i) => from * level.tickRate + i);
  const shots = ticks.map(
    (tick) => playout.effectsAt(tick / level.tickRate, FRESH_SHOT_SECONDS).filter(({ kind }) => kind === 'shot').length,
  );
  return ticks[shots.indexOf(Math.max(...shots))];
}
