import { useState, type ReactElement } from 'react';
import { selectionOf } from '../../editor/selection.ts';
import { changeId } from '../../level/edits/items.ts';
import { findItem } from '../../level/items.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { FieldError } from '../fields/Field.tsx';
import { TextField } from '../fields/TextField.tsx';
import { Folded, Note } from '../primitives/Section.tsx';

/** The id that a game's code knows an item by. It changes on leaving the field, and never with the name. */
export function IdSection({ kind, id }: { kind: 'path' | 'enemy'; id: string }): ReactElement {
  const editor = useEditor();
  const [typed, setTyped] = useState(id);
  const wanted = typed.trim();
  const isTaken = findItem(useLevel(), kind, wanted) !== undefined && wanted !== id;
  const commit = (): void => {
    if (wanted === '' || wanted === id || isTaken) return setTyped(id);
    editor.edit('Change id', (level) => changeId(level, kind, id, wanted), { selection: selectionOf(kind, [wanted]) });
  };
  return (
    <Folded title="Id in the file">
      <div onBlur={commit}>
        <TextField label="Id" value={typed} onChange={setTyped} />
      </div>
      {isTaken ? (
        <FieldError>That id is in use</FieldError>
      ) : (
        <Note>What your game’s code knows it by. Waves follow a change.</Note>
      )}
    </Folded>
  );
}
