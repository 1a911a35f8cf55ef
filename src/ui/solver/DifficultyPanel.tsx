import { ChevronLeft, CircleAlert, Info, Plus, Telescope, X } from 'lucide';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Solution } from '../../balance/solver/answer.ts';
import { findingsOf, marginText } from '../../balance/solver/findings.ts';
import { LARGEST_MARGIN } from '../../balance/solver/ladder.ts';
import { whyNotTunable } from '../../balance/solver/tune.ts';
import { showDifficulty } from '../../editor/commands/difficulty.ts';
import { isAsHard, type Shown } from '../../editor/solver/answers.ts';
import { followPlan } from '../../editor/solver/bestPlan.ts';
import type { Work } from '../../editor/solver/difficulty.ts';
import { addPresetsAndSearch, closeDifficulty, HARDER, searchHarder } from '../../editor/solver/searching.ts';
import { counted } from '../../level/wording.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { BestPlanActions } from './BestPlanActions.tsx';
import { Callout } from './Callout.tsx';
import './difficulty.css';
import { FindingList, LevelFinding, MarginGauge } from './Findings.tsx';
import { Outdated, SearchAgain } from './Outdated.tsx';
import { TunedTable } from './TunedTable.tsx';
import { useDifficulty, useShownAnswer } from './useDifficulty.ts';
import { WorkProgress } from './WorkProgress.tsx';

const TITLE = 'How hard is it?';

function Searching({ work }: { work: Work }): ReactElement {
  const { best, round } = work;
  return (
    <>
      <WorkProgress work={work} />
      {best && round === 0 && (
        <div className="level-finding">
          <h3 className="figures">Best so far: margin {marginText(best.margin)}</h3>
          <MarginGauge margin={best.margin} />
          <p className="note">The margin is how many times their health the enemies could have, and still be held.</p>
          {best.steps.length > 0 && <BestPlanActions best={best} />}
        </div>
      )}
    </>
  );
}

function Solved({ shown, solution, isIdle }: { shown: Shown; solution: Solution; isIdle: boolean }): ReactElement {
  const editor = useEditor();
  const [first, ...rest] = findingsOf(shown.level, solution);
  const canGoOn = isIdle && shown.isFresh;
  return (
    <>
      {shown.tuned && <TunedTable level={shown.level} tuned={shown.tuned} />}
      <LevelFinding finding={first!} margin={solution.margin} />
      {solution.steps.length > 0 && <BestPlanActions best={solution} />}
      {canGoOn && shown.level.towerTypes.length === 0 && (
        <Button icon={Plus} label="Add ready-made towers" onClick={() => void addPresetsAndSearch(editor)} />
      )}
      {rest.length > 0 && <FindingList findings={rest} />}
      {!whyNotTunable(shown.level, solution) && (
        <CommandButton command="showTune" look="plain" aria-pressed={undefined} />
      )}
      {canGoOn && !solution.nothingToBuy && solution.margin < LARGEST_MARGIN && (
        <div className="search-effort">
          <span className="note">{!solution.wasStopped && `${counted(solution.battles, 'battle')} played`}</span>
          <Button
            look="quiet"
            icon={Telescope}
            label="Search harder"
            tip={`Go on from this plan, for ${HARDER} times as long`}
            onClick={() => {
              showDifficulty(editor);
              void searchHarder(editor);
            }}
          />
        </div>
      )}
    </>
  );
}

/** What to know before reading the answer. */
function Caveat({ shown }: { shown: Shown | undefined }): ReactElement | null {
  const failure = useDifficulty((difficulty) => difficulty.failure);
  const isOutdated = shown?.isFresh === false;
  if (failure)
    return (
      <Callout icon={CircleAlert} action={!isOutdated && <SearchAgain />}>
        {failure}
      </Callout>
    );
  if (isOutdated || !shown?.solution?.wasStopped) return null;
  return (
    <Callout icon={Info} action={<SearchAgain />}>
      <b>Stopped early.</b> A whole search may find a better plan, and tries a careless player and each tower type.
    </Callout>
  );
}

function Whole(): ReactElement {
  const [shown, work] = [useShownAnswer(), useDifficulty((difficulty) => difficulty.work)];
  // Two margins at once would leave it unclear which one counts.
  const isReplaced = work?.round === 0;
  return (
    <div className="difficulty-body">
      {work ? <Searching work={work} /> : <Caveat shown={shown} />}
      {shown && !isReplaced && (
        <div className="answer" data-outdated={!shown.isFresh || undefined}>
          {'obstacle' in shown.answer ? (
            <div className="level-finding">
              <h3 className="warning">
                <Icon icon={CircleAlert} size={18} />
                It cannot be searched
              </h3>
              <p>{shown.answer.obstacle}</p>
            </div>
          ) : (
            <Solved shown={shown} solution={shown.answer} isIdle={!work} />
          )}
        </div>
      )}
    </div>
  );
}

function summaryOf(shown: Shown | undefined, work: Work | null): string {
  if (work) return work.kind === 'tuning' ? 'Tuning…' : 'Searching…';
  if (!shown) return 'No answer';
  if (!shown.isFresh) return 'Out of date';
  return shown.solution ? `Margin ${marginText(shown.solution.margin)}` : 'Cannot be searched';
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
              <span className="figures">{summary}</span>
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
        {!isFolded && <Whole />}
      </section>
    </>
  );
}
