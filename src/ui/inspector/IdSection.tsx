import type { ReactElement } from 'react';
import { selectionOf } from '../../editor/selection.ts';
import { changeId, type KindWithOwnId } from '../../level/edits/items.ts';
import { findItem } from '../../level/items.ts';
import { useLevel } from '../editorContext.ts';
import { KeyField } from '../fields/KeyField.tsx';
import { Folded, Note } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';

/** The id that a game's code knows an item by. It never changes with the name. */
export function IdSection({ kind, id }: { kind: KindWithOwnId; id: string }): ReactElement {
  const { editor, project } = useSession();
  const level = useLevel();
  const change = (wanted: string): void =>
    editor.edit('Change id', (now) => changeId(now, kind, id, wanted), { selection: selectionOf(kind, [wanted]) });
  const isTaken = (other: string): boolean | string =>
    !!findItem(level, kind, other) || (project?.idClash(kind, id, other) ?? false);
  return (
    <Folded title="Id in the file">
      <KeyField label="Id" noun="id" value={id} onChange={change} isTaken={isTaken} />
      <Note>What your game’s code knows it by. Whatever uses it follows a change.</Note>
    </Folded>
  );
}
