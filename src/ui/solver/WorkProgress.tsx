import { Square } from 'lucide';
import type { ReactElement } from 'react';
import { MOST_ROUNDS } from '../../balance/solver/tune.ts';
import type { Work } from '../../editor/solver/difficulty.ts';
import { Button } from '../primitives/Button.tsx';

function workText({ kind, round, isStopping }: Work): string {
  if (isStopping) return 'Stopping';
  return kind === 'tuning' && round > 0 ? `Tuning, try ${round} of ${MOST_ROUNDS}` : 'Searching';
}

export function WorkProgress({ work }: { work: Work }): ReactElement {
  return (
    <div className="work">
      <span className="clip-text">{workText(work)}…</span>
      <progress aria-label={workText(work)} value={work.part} />
      <Button
        icon={Square}
        label="Stop"
        tip="Stop, and keep the best so far"
        // Disabled outright, it would lose the focus.
        aria-disabled={work.isStopping}
        onClick={work.stop}
      />
    </div>
  );
}
