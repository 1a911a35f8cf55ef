import { CircleAlert, CircleCheck, Eraser, TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import { CURVES } from '../../balance/solver/curves.ts';
import { marginText } from '../../balance/solver/findings.ts';
import { whyNotTunable } from '../../balance/solver/tune.ts';
import { showDifficulty } from '../../editor/commands/difficulty.ts';
import type { Shown } from '../../editor/solver/answers.ts';
import type { Tuned } from '../../editor/solver/difficulty.ts';
import { pickCurve, reachedText, setTargets, stoppedText, tuneWaves } from '../../editor/solver/tuning.ts';
import { sameData } from '../../level/sameData.ts';
import { TUNED_PLAN } from '../../level/tunedPlan.ts';
import { waveName } from '../../level/wording.ts';
import { useEditor, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Note } from '../primitives/Section.tsx';
import { Callout } from './Callout.tsx';
import './tune.css';
import { TuneCurve, type CurveWave } from './TuneCurve.tsx';
import { useDifficulty, useShownAnswer } from './useDifficulty.ts';
import { WorkProgress } from './WorkProgress.tsx';

const OTHERS_MOVE = 'Tuning can change the best plan, so untuned waves’ margins can move too.';

function Outcome({ shown: { level, solution }, tuned }: { shown: Shown; tuned: Tuned }): ReactElement {
  const isReached = tuned.waves.every(({ miss }) => !miss);
  return (
    <ul className="findings" aria-label="Result of tuning">
      <li className={isReached ? undefined : 'warning'}>
        <Icon icon={isReached ? CircleCheck : TriangleAlert} size={15} />
        <div>
          <h3>{reachedText(tuned.waves)}</h3>
          {tuned.waves.map(
            ({ id, miss }, i) =>
              miss && (
                <p key={id} className="note miss">
                  <b>{waveName(level, level.waves[i]!)}:</b> {miss}
                </p>
              ),
          )}
          <Note>
            {tuned.wasStopped && `${stoppedText(solution!)} `}
            The level’s margin was {marginText(tuned.marginBefore)}, and is now {marginText(solution!.margin)}.
            {solution!.steps.length > 0 && ` The best plan is kept as “${TUNED_PLAN}”.`} {OTHERS_MOVE}
          </Note>
        </div>
      </li>
    </ul>
  );
}

function Controls({ waves, shown }: { waves: readonly CurveWave[]; shown: Shown | undefined }): ReactElement {
  const editor = useEditor();
  const [work, failure] = [
    useDifficulty((difficulty) => difficulty.work),
    useDifficulty((difficulty) => difficulty.failure),
  ];
  const targets = waves.map(({ target }) => target);
  const hasTarget = targets.some((target) => target !== undefined);
  const outcome = shown?.isFresh && shown.tuned && <Outcome shown={shown} tuned={shown.tuned} />;
  return (
    <div className="tune-controls">
      <div className="curve-choices halves" role="group" aria-label="Ready-made curves">
        {Object.values(CURVES).map((curve) => (
          <Button
            key={curve.name}
            label={curve.name}
            tip={curve.about}
            tipSide="top"
            aria-pressed={sameData(targets, curve.targets(waves.length))}
            onClick={() => pickCurve(editor, curve)}
          />
        ))}
      </div>
      {/* The focus stays in here as the buttons take each other's place. */}
      <div>
        {work ? (
          <WorkProgress work={work} />
        ) : (
          <div className="tune-action">
            <Button
              look="primary"
              label="Set health to match"
              disabled={!hasTarget}
              onClick={() => {
                showDifficulty(editor, null);
                void tuneWaves(editor);
              }}
            />
            <Button
              look="icon"
              icon={Eraser}
              label="Clear the targets"
              tipSide="top"
              disabled={!hasTarget}
              onClick={() =>
                setTargets(
                  editor,
                  waves.map(({ id }) => [id, undefined]),
                )
              }
            />
          </div>
        )}
      </div>
      <div className="tune-outcome" role="status" aria-label="Tuning" tabIndex={0}>
        {failure ? (
          <Callout icon={CircleAlert}>{failure}</Callout>
        ) : (
          (!work && outcome) || (
            <Note>
              Drag the curve, or pick one. Down is harder, and a wave with no target keeps its health. {OTHERS_MOVE}
            </Note>
          )
        )}
      </div>
    </div>
  );
}

/** The dock's view for giving the waves the margins that a designer wants. */
export function TuneView(): ReactElement {
  const level = useSettledLevel();
  const shown = useShownAnswer();
  const targets = useDifficulty((difficulty) => difficulty.targets);
  const obstacle = shown?.isFresh ? whyNotTunable(level, shown.answer) : undefined;
  if (obstacle || level.waves.length === 0)
    return <p className="tune empty muted">The waves cannot be tuned. {obstacle ?? 'Add a wave first.'}</p>;
  const found = new Map(shown?.solution?.waves.map((wave) => [wave.id, wave]));
  const tuned = new Map(shown?.isFresh ? shown.tuned?.waves.map((wave) => [wave.id, wave]) : []);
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
          {tuned.size > 0 && <span className="key before">Margin before</span>}
          <span className="key now">
            {tuned.size > 0 ? 'Margin after' : shown?.isFresh === false ? 'Margin, out of date' : 'Margin now'}
          </span>
          <span className="key one">1×: a wave below it gets through</span>
          <span>Margins are against the best plan</span>
        </div>
        <TuneCurve waves={waves} />
      </div>
      <Controls waves={waves} shown={shown} />
    </div>
  );
}
