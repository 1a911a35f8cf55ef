import { ArrowUpToLine } from 'lucide';
import type { ReactElement } from 'react';
import { reorderItem } from '../../level/edits/items.ts';
import { itemsOf } from '../../level/items.ts';
import type { Plan } from '../../level/schema.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { PlanVerdict, usePlanResult } from '../plans/parts.tsx';
import { Button } from '../primitives/Button.tsx';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useSelected } from './binding.ts';
import { IdSection } from './IdSection.tsx';
import { NameField } from './NameField.tsx';
import { SelectionSection } from './SelectionSection.tsx';
import { StepList } from './StepList.tsx';

function PlanSections({ plan }: { plan: Plan }): ReactElement {
  const { result, stale } = usePlanResult(plan.id);
  return (
    <>
      <Section title="Verdict" action={<PlanVerdict plan={plan} />}>
        {result && result.finding.look !== 'holds' && (
          <p className="note" data-stale={stale || undefined}>
            {result.finding.cause}
          </p>
        )}
      </Section>
      <Section title="Steps" action={<CommandButton command="callWave" />}>
        {plan.steps.length === 0 && (
          <Note>None yet. Move the playhead, then click on the map with the tower tool to build at that moment.</Note>
        )}
        <StepList label="Steps in order" plan={plan} indexes={[...plan.steps.keys()]} />
      </Section>
    </>
  );
}

export function PlanInspector(): ReactElement {
  const editor = useEditor();
  const plans = itemsOf(useLevel(), 'plan');
  const { items, bind } = useSelected('plan');
  const plan = items.length === 1 ? items[0] : undefined;
  const putFirst = (id: string): void =>
    editor.edit('Reorder plan', (level) => reorderItem(level, 'plan', id, -Infinity));
  return (
    <>
      <SelectionSection title="Plan">
        <NameField {...bind('name', 'Name')} />
        <div className="button-row">
          <CommandButton command="duplicate" look="plain" />
          {plan && plan !== plans[0] && (
            <Button icon={ArrowUpToLine} label="Put first" onClick={() => putFirst(plan.id)} />
          )}
        </div>
        {plans.length > 1 && <Note>Games and reports play the first plan by default.</Note>}
      </SelectionSection>
      {plan && <PlanSections plan={plan} />}
      {plan && <IdSection kind="plan" id={plan.id} />}
    </>
  );
}
