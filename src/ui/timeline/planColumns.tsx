import type { ReactElement } from 'react';
import { choosePlan } from '../../editor/commands/plans.ts';
import { selectedPlan } from '../../editor/plans.ts';
import type { Plan } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { PlanVerdict, usePlanResult } from '../plans/parts.tsx';
import { FigureCells, PLAN_COLUMNS } from './figureColumns.tsx';

// The wave table's columns for one plan among several.

export function PlanHeading({ plan }: { plan: Plan }): ReactElement {
  const editor = useEditor();
  const isPlayed = useEditorState((state) => selectedPlan(state)?.id === plan.id);
  return (
    <th scope="colgroup" colSpan={PLAN_COLUMNS.length} className="plan-start">
      <button
        type="button"
        className="button quiet plan-heading"
        aria-pressed={isPlayed}
        onClick={() => choosePlan(editor, plan.id)}
      >
        <span className="clip-text">{nameOf(plan)}</span> <PlanVerdict plan={plan} />
      </button>
    </th>
  );
}

export function PlanCells({ plan, waveId }: { plan: Plan; waveId: string }): ReactElement {
  const { result, stale } = usePlanResult(plan.id);
  return <FigureCells columns={PLAN_COLUMNS} wave={result?.waves.find(({ id }) => id === waveId)} stale={stale} />;
}
