import { Circle, CircleDot, Plus } from 'lucide';
import { Toolbar } from 'radix-ui';
import type { ReactElement } from 'react';
import { showDifficulty } from '../../editor/commands/difficulty.ts';
import { choosePlan } from '../../editor/commands/plans.ts';
import { selectedPlan } from '../../editor/plans.ts';
import { itemsOf } from '../../level/items.ts';
import { nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { PlanVerdict } from '../plans/parts.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Stopped } from '../primitives/Progress.tsx';
import { ListSection } from './ListSection.tsx';
import { Row, RowList } from './Row.tsx';

function PlanMark({ isPlayed }: { isPlayed: boolean }): ReactElement {
  return (
    <span className="plan-mark" data-played={isPlayed || undefined}>
      <Icon icon={isPlayed ? CircleDot : Circle} size={14} />
    </span>
  );
}

export function PlanList(): ReactElement | null {
  const editor = useEditor();
  const plans = itemsOf(useSettledLevel(), 'plan');
  const played = useEditorState((state) => selectedPlan(state)?.id);
  const guest = useEditorState((state) => state.guestPlan);
  const playsNone = played === undefined && !guest;
  if (plans.length === 0 && !guest) return null;
  return (
    <ListSection title="Plans" count={plans.length} action={<CommandButton command="addPlan" icon={Plus} />}>
      <RowList label="Plans" className="plan-list">
        {plans.map((plan) => (
          <Row
            key={plan.id}
            kind="plan"
            id={plan.id}
            name={nameOf(plan)}
            current={plan.id === played}
            detail={<PlanVerdict plan={plan} />}
            mark={<PlanMark isPlayed={plan.id === played} />}
          />
        ))}
        {guest && (
          <div className="row">
            <Toolbar.Button
              className="row-main"
              title="Go to the answer that this plan comes from"
              aria-current
              onClick={() => showDifficulty(editor)}
            >
              <PlanMark isPlayed />
              <span className="clip-text">
                {nameOf(guest)} <span className="muted">(watching)</span>
              </span>{' '}
              <span className="row-detail figures">
                <PlanVerdict plan={guest} />
              </span>
            </Toolbar.Button>
          </div>
        )}
        <div className="row">
          <Toolbar.Button
            className="row-main muted"
            title="Play the starting towers alone, and place more of them"
            aria-current={playsNone}
            onClick={() => choosePlan(editor, null)}
          >
            <PlanMark isPlayed={playsNone} />
            No plan
          </Toolbar.Button>
        </div>
      </RowList>
      <Stopped calculation={editor.figures.plans.others} what="Playing the other plans" />
    </ListSection>
  );
}
