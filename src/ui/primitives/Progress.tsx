import { RefreshCw } from 'lucide';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Calculation } from '../../editor/Calculation.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from './Button.tsx';

/** A line for each job that has run for a while, with a way to stop it. */
export function Progress(): ReactElement[] {
  return useStore(useEditor().background.store).slow.map(({ id, label, part, cancel }) => (
    <div key={id} className="job">
      <span className="clip-text">{label}…</span>
      <progress aria-label={label} value={part} />
      <Button look="quiet" label={`Stop ${label[0]!.toLowerCase()}${label.slice(1)}`} onClick={cancel}>
        Stop
      </Button>
    </div>
  ));
}

/** Says why a calculation has no answer coming, and offers to start it again. */
export function Stopped<Value>({
  calculation,
  what,
}: {
  calculation: Calculation<Value>;
  what: string;
}): ReactElement | null {
  const stopped = useStore(calculation.store, (result) => result.stopped);
  if (!stopped) return null;
  return (
    <div className="job" role={stopped.failure ? 'alert' : 'status'}>
      <span>{stopped.failure ?? `${what} was stopped.`}</span>
      <Button look="quiet" icon={RefreshCw} label="Try again" onClick={() => calculation.retry()} />
    </div>
  );
}
