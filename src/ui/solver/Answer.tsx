import { CircleAlert, Info, Plus, Telescope } from 'lucide';
import type { ReactElement } from 'react';
import type { Solution } from '../../balance/solver/answer.ts';
import { cannotBeLost, isTunedPlan, marginText } from '../../balance/solver/findings.ts';
import { LARGEST_MARGIN } from '../../balance/solver/ladder.ts';
import { whyNotTunable } from '../../balance/solver/tune.ts';
import { showDifficulty } from '../../editor/commands/difficulty.ts';
import type { ShownAnswer } from '../../editor/solver/answers.ts';
import type { Work } from '../../editor/solver/difficulty.ts';
import { addPresetsAndSearch, HARDER, searchHarder } from '../../editor/solver/searching.ts';
import { shownFindings } from '../../editor/solver/shownFindings.ts';
import { TUNED_PLAN } from '../../level/tunedPlan.ts';
import { counted } from '../../level/wording.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { BestPlanActions } from './BestPlanActions.tsx';
import { Callout } from './Callout.tsx';
import { FindingList, LevelFinding, MarginGauge } from './Findings.tsx';
import { SearchAgain } from './Outdated.tsx';
import { useDifficulty, useShownAnswer } from './useDifficulty.ts';
import { WorkProgress } from './WorkProgress.tsx';

function Searching({ work }: { work: Work }): ReactElement {
  const { best, round } = work;
  return (
    <>
      <WorkProgress work={work} />
      {best && best.steps.length > 0 && round === 0 && (
        <div className="level-finding">
          <h3 className="figures">
            {isTunedPlan(work.level, best) ? `“${TUNED_PLAN}”` : 'Best so far'}: margin {marginText(best.margin)}
          </h3>
          <MarginGauge margin={best.margin} />
          <p className="note">The margin is how many times their health the enemies could have, and still be held.</p>
          <BestPlanActions best={best} />
        </div>
      )}
    </>
  );
}

function Solved({
  shown,
  solution,
  isIdle,
}: {
  shown: ShownAnswer;
  solution: Solution;
  isIdle: boolean;
}): ReactElement {
  const editor = useEditor();
  const [first, ...rest] = shownFindings(shown.level, solution);
  const canGoOn = isIdle && shown.isFresh;
  return (
    <>
      <LevelFinding finding={first!} margin={cannotBeLost(shown.level, solution) ? undefined : solution.margin} />
      {solution.steps.length > 0 && <BestPlanActions best={solution} />}
      {canGoOn && shown.level.towerTypes.length === 0 && (
        <Button icon={Plus} label="Add ready-made towers" onClick={() => void addPresetsAndSearch(editor)} />
      )}
      {!whyNotTunable(shown.level, solution) && (
        <CommandButton command="showTune" look="plain" aria-pressed={undefined} />
      )}
      {(rest.length > 0 || shown.tuned) && <FindingList findings={rest} shown={shown} />}
      {canGoOn && !solution.nothingToBuy && solution.margin < LARGEST_MARGIN && (
        <div className="search-effort">
          <span className="note">{!solution.wasStopped && `${counted(solution.battles, 'battle')} played`}</span>
          <Button
            look="quiet"
            icon={Telescope}
            label="Search harder"
            tip={`Go on from the best plan found, for ${HARDER} times as long`}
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
function Caveat({ shown }: { shown: ShownAnswer | undefined }): ReactElement | null {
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

/** The search while it runs, and then what it found. */
export function Answer(): ReactElement {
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
