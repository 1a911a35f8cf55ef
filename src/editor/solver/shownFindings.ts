import type { Solution, WaveMargin } from '../../balance/solver/answer.ts';
import { findingsOf, marginText, SPIKE_PART, type Finding } from '../../balance/solver/findings.ts';
import { findItem } from '../../level/items.ts';
import { waveName } from '../../level/wording.ts';
import type { Search } from './difficulty.ts';

const CARELESS_NOTE = 'Gentler first waves can raise this even while the margin falls.';

function betterPlanText(margin: string): string {
  return `Another plan does slightly better, at ${margin}.`;
}

/** Why the hardest wave is no spike, though it is far harder than a typical one, if there is a reason. */
function whyNoSpike(sent: readonly WaveMargin[], hardest: WaveMargin, tuned: Search['tuned']): string | undefined {
  if (hardest.margin < 1) return undefined;
  if (tuned?.waves.some(({ id, target, miss }) => id === hardest.id && target !== undefined && !miss))
    return 'It is as hard as you tuned it to be.';
  const climb = sent.slice(1, sent.indexOf(hardest) + 1);
  const isGradual = climb.length > 0 && climb.every(({ margin }, i) => margin >= sent[i]!.margin * SPIKE_PART);
  return isGradual ? 'The waves build up to it gradually.' : undefined;
}

/** The findings as the editor shows them, beside the waves' margins and perhaps after a tuning. */
export function shownFindings({ level, tuned }: Pick<Search, 'level' | 'tuned'>, solution: Solution): Finding[] {
  const findings = findingsOf(level, solution, betterPlanText);
  const sent = solution.waves.filter(({ hasEnemies }) => hasEnemies);
  const [hardest] = sent.toSorted((a, b) => a.margin - b.margin);
  if (!hardest) return findings;
  const [name, margin] = [waveName(level, findItem(level, 'wave', hardest.id)!), marginText(hardest.margin)];
  const reason = whyNoSpike(sent, hardest, tuned);
  const leaksSooner = hardest.margin >= 1 && hardest.margin < solution.margin;
  return findings.map((finding) => {
    const { topic, text, isWorrying } = finding;
    if (topic === 'level' && leaksSooner)
      return { ...finding, text: `${text} ${name} has only ${margin}, because a wave’s margin allows no leak.` };
    if (topic === 'careless') return { ...finding, text: `${text} ${CARELESS_NOTE}` };
    if (topic !== 'spike' || !isWorrying || !reason) return finding;
    const hardestText = `The hardest is ${name}, with a margin of ${margin}. ${reason}`;
    return { ...finding, title: 'No wave is a spike', text: hardestText, isWorrying: false };
  });
}
