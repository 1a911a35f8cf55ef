import { Check, CircleAlert } from 'lucide';
import type { ReactElement } from 'react';
import { Icon } from '../primitives/Icon.tsx';
import { useSaveState } from '../session/context.ts';

const TEXTS = { untouched: 'No changes yet', saving: 'Saving…', saved: 'Saved in this browser', failed: 'Not saved' };

export function SaveStatus(): ReactElement {
  const { status, file, fileIsCurrent } = useSaveState();
  const text = TEXTS[status] + (file ? ` · ${file.name} is ${fileIsCurrent ? 'up to date' : 'out of date'}` : '');
  return (
    <span className={`save-status ${status}`} title={text}>
      {(status === 'saved' || status === 'failed') && (
        <Icon icon={status === 'saved' ? Check : CircleAlert} size={13} />
      )}
      <span className="clip-text">{text}</span>
    </span>
  );
}
