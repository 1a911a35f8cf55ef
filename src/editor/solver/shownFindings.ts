import type { Solution } from '../../balance/solver/answer.ts';
import { findingsOf, type Finding } from '../../balance/solver/findings.ts';
import type { Level } from '../../level/schema.ts';

const CARELESS_NOTE = 'Gentler first waves can raise this even while the margin falls.';
const LEAK_NOTE = 'A wave’s margin can be below the level’s, because it allows no leak.';

/** The findings as the editor shows them, with a note on each figure that could seem to contradict another. */
export function shownFindings(level: Level, solution: Solution): Finding[] {
  const leaksSooner = solution.waves.some(({ margin }) => margin >= 1 && margin < solution.margin);
  return findingsOf(level, solution).map((finding) => {
    const note = finding.topic === 'careless' ? CARELESS_NOTE : finding.topic === 'spike' && leaksSooner && LEAK_NOTE;
    return note ? { ...finding, text: `${finding.text} ${note}` } : finding;
  });
}
