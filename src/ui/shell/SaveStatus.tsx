import { Check, CircleAlert, type IconNode } from 'lucide';
import { useEffect, useState, type ReactElement } from 'react';
import type { FileLink } from '../../storage/database.ts';
import type { SaveState } from '../../storage/DocumentStorage.ts';
import { watchFile, type DiskState } from '../../storage/watchFile.ts';
import { Icon } from '../primitives/Icon.tsx';
import { useSaveState, useSession } from '../session/context.ts';

const LOOKS: Record<SaveState['status'], { text: string; icon?: IconNode }> = {
  untouched: { text: 'No changes yet' },
  saving: { text: 'Saving…' },
  saved: { text: 'Saved in this browser', icon: Check },
  failed: { text: 'Not saved', icon: CircleAlert },
  deleted: { text: 'Deleted in another tab', icon: CircleAlert },
};

function useDiskState(file: FileLink | undefined): DiskState {
  const [seen, setSeen] = useState<{ file: FileLink; state: DiskState }>();
  useEffect(
    () =>
      file &&
      watchFile(file, (state) =>
        setSeen((last) => (last?.file === file && last.state === state ? last : { file, state })),
      ),
    [file],
  );
  return seen && seen.file === file ? seen.state : 'unknown';
}

/** Of a file that cannot be looked at, nothing is claimed. */
function fileState(disk: DiskState, isCurrent: boolean): string {
  if (disk === 'changed') return 'has changed on disk';
  if (disk === 'missing') return 'is no longer there';
  if (!isCurrent) return 'is out of date';
  return disk === 'same' ? 'is up to date' : '';
}

export function SaveStatus(): ReactElement {
  const { id, status, file, fileIsCurrent } = useSaveState();
  const inProject: Partial<Record<SaveState['status'], string>> = useSession().project
    ? { saved: `Saved to ${id}`, deleted: 'Not in the project' }
    : {};
  const disk = useDiskState(file);
  const { icon, text } = LOOKS[status];
  const stored = inProject[status] ?? text;
  const state = file && fileState(disk, fileIsCurrent);
  const isAtOdds = disk === 'changed' || disk === 'missing';
  return (
    <span className={`save-status ${status}`} title={file ? `${stored} · ${file.name} ${state}` : stored}>
      {icon && <Icon icon={icon} size={13} />}
      <span className="clip-text">
        {stored}
        {file && ` · ${file.name}`}
      </span>
      {state && <span className={isAtOdds ? 'file-state at-odds' : 'file-state'}> {state}</span>}
    </span>
  );
}
