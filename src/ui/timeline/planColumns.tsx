import type { ReactElement } from 'react';
import { choosePlan } from '../../editor/commands/plans.ts';
import { selectedPlan } from '../../editor/plans.ts';
import type { Plan } from '../../level/schema.ts';
import { figure, nameOf } from '../../level/wording.ts';
import { useEditor, useEditorState } from '../editorContext.ts';
import { PlanVerdict, usePlanResult } from '../plans/parts.tsx';

// The wave table's columns for one plan among several.

const COLUMNS = [
  { key: 'leaked', title: 'Leaked', isBad: (leaked: number) => leaked > 0 },
  { key: 'lives', title: 'Lives', isBad: (lives: number) => lives <= 0 },
  { key: 'gold', title: 'Gold', isBad: (gold: number) => gold < 0 },
] as const;

/** Tooltips for the headings of the table, with one plan or several. */
export const HEADING_TIPS: Partial<Record<string, string>> = {
  Lives: 'Lives at the end of that wave. Waves that overlap may end out of order.',
  Gold: 'Gold at the end of that wave. Waves that overlap may end out of order.',
};

const classOf = (column: number): string => (column === 0 ? 'figure plan-start' : 'figure');

export function PlanHeading({ plan }: { plan: Plan }): ReactElement {
  const editor = useEditor();
  const isPlayed = useEditorState((state) => selectedPlan(state)?.id === plan.id);
  return (
    <th scope="colgroup" colSpan={COLUMNS.length} className="plan-start">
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

export function PlanColumns(): ReactElement[] {
  return COLUMNS.map(({ key, title }, i) => (
    <th key={key} scope="col" className={classOf(i)} title={HEADING_TIPS[title]}>
      {title}
    </th>
  ));
}

export function PlanCells({ plan, waveId }: { plan: Plan; waveId: string }): ReactElement[] {
  const { result, stale } = usePlanResult(plan.id);
  const wave = result?.waves.find(({ id }) => id === waveId);
  return COLUMNS.map(({ key, isBad }, i) => (
    <td
      key={key}
      className={wave && isBad(wave[key]) ? `${classOf(i)} leaks` : classOf(i)}
      data-stale={stale || undefined}
    >
      {wave ? figure(wave[key]) : '…'}
    </td>
  ));
}
