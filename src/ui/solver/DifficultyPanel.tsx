import { ChevronLeft, X } from 'lucide';
import { useEffect, useRef, type ReactElement } from 'react';
import { cannotBeLost, marginText } from '../../balance/solver/findings.ts';
import { showDifficulty } from '../../editor/commands/difficulty.ts';
import { isAsHard, type ShownAnswer } from '../../editor/solver/answers.ts';
import { followPlan } from '../../editor/solver/bestPlan.ts';
import type { Work } from '../../editor/solver/difficulty.ts';
import { closeDifficulty } from '../../editor/solver/searching.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Answer } from './Answer.tsx';
import './difficulty.css';
import { Outdated } from './Outdated.tsx';
import { useDifficulty, useShownAnswer } from './useDifficulty.ts';

const TITLE = 'How hard is it?';

function summaryOf(shown: ShownAnswer | undefined, work: Work | null): string {
  if (work) return work.kind === 'tuning' ? 'Tuning…' : 'Searching…';
  if (!shown) return 'No answer';
  if (!shown.isFresh) return 'Out of date';
  if (!shown.solution) return 'Cannot be searched';
  return cannotBeLost(shown.level, shown.solution) ? 'Cannot be lost' : `Margin ${marginText(shown.solution.margin)}`;
}

/** The search and its answer, above the level's fields. It folds to a line while something else is inspected. */
export function DifficultyPanel({ isFolded }: { isFolded: boolean }): ReactElement {
  const editor = useEditor();
  const shown = useShownAnswer();
  const summary = useDifficulty(({ work }) => summaryOf(shown, work));
  const isWatching = useEditorState((state) => state.guestPlan !== null);
  const best =
    useDifficulty(({ work }) => (work?.round === 0 && work.part > 0 ? work.best : undefined)) ?? shown?.solution;
  const level = useSettledLevel();
  const isOutdated = useDifficulty(({ work }) => (work ? !isAsHard(work.level, level) : shown?.isFresh === false));
  const isWorking = useDifficulty(({ work }) => work !== null);
  const asked = useDifficulty((difficulty) => difficulty.asked);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => followPlan(editor, best), [editor, best]);
  useEffect(() => {
    if (asked && asked.focus !== 'curve') panel.current!.parentElement!.scrollTo(0, 0);
    if (asked?.focus === 'answer') panel.current!.focus({ preventScroll: true });
  }, [asked]);
  return (
    <>
      {isOutdated && !isFolded && <Outdated />}
      <section
        tabIndex={-1}
        ref={panel}
        className={isFolded ? 'section difficulty folded' : 'section difficulty'}
        aria-label={TITLE}
      >
        <div className="section-head">
          {isFolded ? (
            <Button
              look="quiet"
              icon={ChevronLeft}
              label={`Back to the answer: ${summary}`}
              onClick={() => showDifficulty(editor)}
            >
              {/* A margin here would be taken for that of the plan below it. */}
              <span>{isOutdated || isWorking ? summary : 'The answer'}</span>
              {isWatching && <span className="muted clip-text">Watching its plan</span>}
            </Button>
          ) : (
            <h2>{TITLE}</h2>
          )}
          <Button look="icon" icon={X} label="Close the answer" onClick={() => closeDifficulty(editor)} />
        </div>
        <span className="unseen" role="status">
          {summary}
        </span>
        {!isFolded && <Answer />}
      </section>
    </>
  );
}
