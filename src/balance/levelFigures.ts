import { itemsOf } from '../level/items.ts';
import { findProblems, stepNeverPaid } from '../level/problems/index.ts';
import type { Level } from '../level/schema.ts';
import { fight } from './fight.ts';
import { unpaidStepOf } from './unpaidStep.ts';
import { findingOf, type Finding } from './verdict.ts';

const MOST_QUOTED = 3;

/** What a list of levels says of one, short of a search. */
export interface LevelFigures {
  errors: number;
  warnings: number;
  /** The first few, errors first. */
  problems: string[];
  /** Until the last wave ends. Infinity if one never does. */
  seconds: number;
  /** With the first plan, as in a report. */
  verdict: Finding;
}

export function levelFigures(level: Level): LevelFigures {
  const outcome = fight(level);
  const unpaidSteps = itemsOf(level, 'plan').flatMap((plan, index) => {
    const planned: Level = { ...level, plans: [plan] };
    const unpaid = unpaidStepOf(level, plan, index === 0 ? outcome : fight(planned));
    return unpaid ? stepNeverPaid(level, index, unpaid) : [];
  });
  const problems = [...findProblems(level), ...unpaidSteps];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return {
    errors,
    warnings: problems.length - errors,
    problems: problems.slice(0, MOST_QUOTED).map(({ text }) => text),
    seconds: outcome.waves.reduce((last, { end }) => Math.max(last, end), 0),
    verdict: findingOf(level, outcome),
  };
}
