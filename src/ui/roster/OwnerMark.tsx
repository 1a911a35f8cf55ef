import { GitFork, Link2 } from 'lucide';
import type { ReactElement } from 'react';
import { LIST_OF, ownerOf, type RosterKind } from '../../level/project/roster.ts';
import { useEditorState } from '../editorContext.ts';
import { Icon } from '../primitives/Icon.tsx';
import './roster.css';

export const OWNER_MARKS = {
  project: { icon: Link2, label: 'Shared by the project' },
  overrides: { icon: GitFork, label: 'Overrides the project’s' },
};

/** For a row of the sidebar. An entry that only the level has gets none. */
export function OwnerMark({ kind, id }: { kind: RosterKind; id: string }): ReactElement | null {
  const owner = useEditorState(({ level }) => ownerOf(level, LIST_OF[kind], id));
  if (owner === 'level') return null;
  const { icon, label } = OWNER_MARKS[owner];
  return (
    <span className={`owner-mark ${owner}`} role="img" aria-label={label} title={label}>
      <Icon icon={icon} size={12} />
    </span>
  );
}
