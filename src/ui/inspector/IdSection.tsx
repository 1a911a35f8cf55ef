import type { ReactElement } from 'react';
import { selectionOf } from '../../editor/selection.ts';
import { changeId, type KindWithOwnId } from '../../level/edits/items.ts';
import { findItem } from '../../level/items.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { KeyField } from '../fields/KeyField.tsx';
import { Folded, Note } from '../primitives/Section.tsx';

/** The id that a game's code knows an item by. It never changes with the name. */
export function IdSection({ kind, id }: { kind: KindWithOwnId; id: string }): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const change = (wanted: string): void =>
    editor.edit('Change id', (now) => changeId(now, kind, id, wanted), { selection: selectionOf(kind, [wanted]) });
  return (
    <Folded title="Id in the file">
      <KeyField label="Id" noun="id" value={id} onChange={change} isTaken={(other) => !!findItem(level, kind, other)} />
      <Note>What your game’s code knows it by. Whatever uses it follows a change.</Note>
    </Folded>
  );
}
