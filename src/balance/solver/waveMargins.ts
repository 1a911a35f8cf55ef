import { setUp, type BattleLevel, type Setup } from '../../battle/internal.ts';
import type { Step } from '../../level/schema.ts';
import { LARGEST_MARGIN, marginAt, RUNG_OF_ONE } from './ladder.ts';
import { MarginFinder } from './margin.ts';
import { Trial, varied, type Moment } from './Trial.ts';

/** Whether a wave is cleared with none of it through. */
function stopsAll(setup: Setup, from: Moment, wave: number): boolean {
  const trial = new Trial(setup, from);
  const { left } = trial.state.waves.progress;
  while (left[wave]! > 0 && !trial.isOver) {
    if (trial.step().some((event) => event.type === 'leak' && setup.model.groups[event.group]!.wave === wave))
      return false;
  }
  return left[wave] === 0;
}

/** The tick before a wave starts, if it does. A kill can start it, so one trial goes ahead to find that tick. */
function momentBefore(setup: Setup, from: Moment, wave: number): Moment | undefined {
  const scout = new Trial(setup, from);
  while (scout.state.waves.progress.started <= wave) {
    if (scout.isOver) return undefined;
    scout.step();
  }
  const trial = new Trial(setup, from);
  while (trial.state.tick < scout.state.tick - 1) trial.step();
  return trial.moment;
}

/** The margins of so many waves from the first, against a plan. */
export function waveMargins(level: BattleLevel, steps: readonly Step[], first: number, count: number): number[] {
  const setup = varied(setUp(level), steps, 1);
  let moment: Moment | undefined = new Trial(setup).moment;
  return setup.model.waves.slice(first, first + count).map(({ groups }, i) => {
    const wave = first + i;
    if (groups.every((group) => group.count === 0)) return LARGEST_MARGIN;
    const from = (moment &&= momentBefore(setup, moment, wave));
    if (!from) return 0;
    const finder = new MarginFinder((factor) => stopsAll(varied(setup, steps, factor, wave), from, wave));
    return marginAt(finder.highest(RUNG_OF_ONE));
  });
}
