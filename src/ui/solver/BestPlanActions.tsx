import { Check, Eye, ListPlus } from 'lucide';
import type { ReactElement } from 'react';
import type { BestPlan } from '../../balance/solver/answer.ts';
import { keepPlan, keptPlan, watchPlan } from '../../editor/solver/bestPlan.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';

export function KeepPlanButton({ best }: { best: BestPlan }): ReactElement {
  const editor = useEditor();
  const isKept = keptPlan(useSettledLevel(), best) !== undefined;
  return (
    <Button
      icon={isKept ? Check : ListPlus}
      label={isKept ? 'Kept as a plan' : 'Keep as a plan'}
      // Disabled outright, it would lose the focus.
      aria-disabled={isKept}
      onClick={isKept ? undefined : () => keepPlan(editor, best)}
    />
  );
}

export function BestPlanActions({ best }: { best: BestPlan }): ReactElement {
  const editor = useEditor();
  const isWatching = useEditorState((state) => state.guestPlan !== null);
  return (
    <div className="button-row halves">
      <Button
        icon={Eye}
        label="Watch"
        tip={isWatching ? 'Go back to the level’s own towers' : 'Play this plan, without changing the level'}
        aria-pressed={isWatching}
        onClick={() => (isWatching ? editor.set({ guestPlan: null }) : watchPlan(editor, best))}
      />
      <KeepPlanButton best={best} />
    </div>
  );
}
