import { createBattle } from '../../src/battle/index.ts';
import { example } from '../support/editor.ts';

const FRESH_SHOT_TICKS = 6;

/** The tick of the showcase, between two times in seconds, with the most shots in the air. */
export function busiestTick(from: number, to: number): number {
  const battle = createBattle(JSON.parse(example('lantern-pass.json')));
  const fired = Array.from({ length: to * 60 }, () => battle.step().filter(({ type }) => type === 'shot').length);
  const shots = fired.map((_, tick) => fired.slice(tick + 1 - FRESH_SHOT_TICKS, tick + 1).reduce((a, b) => a + b, 0));
  return shots.indexOf(Math.max(...shots.slice(from * 60)), from * 60);
}
