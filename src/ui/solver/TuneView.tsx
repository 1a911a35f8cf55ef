import type { ReactElement } from 'react';
import { planText } from '../../balance/solver/findings.ts';
import { whyNotTunable } from '../../balance/solver/tune.ts';
import { waveName } from '../../level/wording.ts';
import { useSettledLevel } from '../editorContext.ts';
import './tune.css';
import { TuneControls } from './TuneControls.tsx';
import { TuneCurve, type CurveWave } from './TuneCurve.tsx';
import { useDifficulty, useChartedAnswer } from './useDifficulty.ts';

/** The dock's view for giving the waves the margins that a designer wants. */
export function TuneView(): ReactElement {
  const level = useSettledLevel();
  const shown = useChartedAnswer();
  const targets = useDifficulty((difficulty) => difficulty.targets);
  const obstacle = shown?.isFresh ? whyNotTunable(level, shown.answer) : undefined;
  if (obstacle || level.waves.length === 0)
    return <p className="tune empty muted">The waves cannot be tuned. {obstacle ?? 'Add a wave first.'}</p>;
  const found = new Map(shown?.solution?.waves.map((wave) => [wave.id, wave]));
  const tuning = shown?.isFresh ? shown.tuned : undefined;
  const tuned = new Map(tuning?.waves.map((wave) => [wave.id, wave]));
  const against = shown?.solution?.steps.length ? ` against ${planText(shown.level, shown.solution)}` : '';
  const nowText = tuning
    ? `After${against && `,${against}`}`
    : `Margin${against}${shown?.isFresh === false ? ', out of date' : ''}`;
  const waves = level.waves.map((wave): CurveWave => {
    const { id } = wave;
    const isEmpty = found.get(id)?.hasEnemies === false;
    const margin = isEmpty ? undefined : found.get(id)?.margin;
    return { id, name: waveName(level, wave), margin, isEmpty, target: targets.get(id), tuned: tuned.get(id) };
  });
  return (
    <div className="tune" role="group" aria-label="Tune the waves">
      <div className="tune-chart">
        <div className="legend">
          <span className="key target">Target</span>
          {tuning && <span className="key before">Margin before{tuning.hasNewPlan && ', against the old plan'}</span>}
          <span className="key now">{nowText}</span>
          <span className="key one">1×: a wave below it gets through</span>
        </div>
        <TuneCurve waves={waves} />
      </div>
      <TuneControls waves={waves} shown={shown} />
    </div>
  );
}
