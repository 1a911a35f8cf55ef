import { createBattle } from '../../src/battle/index.ts';
import { example } from '../support/editor.ts';

const FRESH_TICKS = 8;
const SEEN = ['shot', 'splash', 'chain'];

/** The tick of the showcase, between two times in seconds, with the most shots, splashes and chains to see. */
export function busiestTick(from: number, to: number, plan?: string): number {
  const battle = createBattle(JSON.parse(example('lantern-pass.json')), { plan });
  const fired = Array.from({ length: to * 60 }, () => battle.step().filter(({ type }) => SEEN.includes(type)).length);
  const shots = fired.map((_, tick) => fired.slice(tick + 1 - FRESH_TICKS, tick + 1).reduce((a, b) => a + b, 0));
  return shots.indexOf(Math.max(...shots.slice(from * 60)), from * 60);
}
