import type { ReactElement } from 'react';
import { giveIds } from '../../editor/naming.ts';
import type { NamedItemKind } from '../../level/edits/items.ts';
import { findItem } from '../../level/items.ts';
import { useLevel } from '../editorContext.ts';
import { KeyField } from '../fields/KeyField.tsx';
import { Folded, Note } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';

/** The id that a game's code knows an item by. */
export function IdSection({ kind, id }: { kind: NamedItemKind; id: string }): ReactElement {
  const { editor, project } = useSession();
  const level = useLevel();
  const change = (wanted: string): void => giveIds(editor, kind, new Map([[id, wanted]]));
  const isTaken = (other: string): boolean | string =>
    !!findItem(level, kind, other) || (project?.idClash(kind, id, other) ?? false);
  return (
    <Folded title="Id in the file" detail={id}>
      <KeyField label="Id" noun="id" value={id} onChange={change} isTaken={isTaken} />
      <Note>What your game’s code knows it by. Whatever uses it follows a change.</Note>
    </Folded>
  );
}
