import { CircleAlert, CircleCheck, Eraser, TriangleAlert } from 'lucide';
import type { ReactElement } from 'react';
import { CURVES } from '../../balance/solver/curves.ts';
import { tuningSummary } from '../../balance/solver/tuningSummary.ts';
import { showDifficulty } from '../../editor/commands/difficulty.ts';
import type { ShownAnswer } from '../../editor/solver/answers.ts';
import type { Tuned } from '../../editor/solver/difficulty.ts';
import { pickCurve, reachedText, setTargets, stoppedText, tuneWaves } from '../../editor/solver/tuning.ts';
import { sameData } from '../../level/sameData.ts';
import { waveName } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Note } from '../primitives/Section.tsx';
import { Callout } from './Callout.tsx';
import './tuneControls.css';
import type { CurveWave } from './TuneCurve.tsx';
import { useDifficulty } from './useDifficulty.ts';
import { WorkProgress } from './WorkProgress.tsx';

function TuningResult({ shown: { level, solution }, tuned }: { shown: ShownAnswer; tuned: Tuned }): ReactElement {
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
          {tuned.wasStopped && <Note>{stoppedText(solution!)}</Note>}
          {tuningSummary(tuned.before, tuned.after).map((sentence) => (
            <Note key={sentence}>{sentence}</Note>
          ))}
        </div>
      </li>
    </ul>
  );
}

export function TuneControls({
  waves,
  shown,
}: {
  waves: readonly CurveWave[];
  shown: ShownAnswer | undefined;
}): ReactElement {
  const editor = useEditor();
  const [work, failure] = [
    useDifficulty((difficulty) => difficulty.work),
    useDifficulty((difficulty) => difficulty.failure),
  ];
  const targets = waves.map(({ target }) => target);
  const hasTarget = targets.some((target) => target !== undefined);
  const result = shown?.isFresh && shown.tuned && <TuningResult shown={shown} tuned={shown.tuned} />;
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
      <div className="tune-result" role="status" aria-label="Tuning" tabIndex={0}>
        {failure ? (
          <Callout icon={CircleAlert}>{failure}</Callout>
        ) : (
          (!work && result) || (
            <Note>Drag the curve, or pick one. Down is harder, and a wave with no target keeps its health.</Note>
          )
        )}
      </div>
    </div>
  );
}
