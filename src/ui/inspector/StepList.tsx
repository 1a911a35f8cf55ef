import { Toolbar } from 'radix-ui';
import type { ReactElement } from 'react';
import { selectedIds } from '../../editor/selection.ts';
import { fateOf, stepTimesOf } from '../../editor/stepTimes.ts';
import { stepId } from '../../level/kinds/step.ts';
import type { Plan } from '../../level/schema.ts';
import { stepName, stepText } from '../../level/stepWording.ts';
import { clockText } from '../../level/wording.ts';
import { useEditor, useEditorState, useLevel } from '../editorContext.ts';
import { StepIcon, usePlanResult } from '../plans/parts.tsx';
import { RowList } from '../sidebar/Row.tsx';
import { useFigure } from '../timeline/useFigures.ts';

/** Some steps of a plan, each with the time at which it runs. */
export function StepList({ label, plan, indexes }: { label: string; plan: Plan; indexes: number[] }): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const times = useFigure(() => stepTimesOf(editor, plan));
  const { stale } = usePlanResult(plan.id);
  const selected = useEditorState((state) => selectedIds(state.selection, 'step'));
  return (
    <RowList label={label}>
      {indexes.map((index) => (
        <div key={index} className="row">
          <Toolbar.Button
            className="row-main"
            title={`Step ${index + 1}: ${stepText(level, plan, index)}`}
            aria-pressed={selected.includes(stepId(plan, index))}
            onClick={() => editor.select('step', [stepId(plan, index)])}
          >
            <StepIcon level={level} step={plan.steps[index]!} />
            <span className="clip-text">{stepName(level, plan, index, times[index]!.called)}</span>{' '}
            <span className="row-detail figures" data-stale={stale || undefined}>
              {fateOf(times[index]!) === 'skipped' ? 'skipped' : clockText(times[index]!.time)}
            </span>
          </Toolbar.Button>
        </div>
      ))}
    </RowList>
  );
}
