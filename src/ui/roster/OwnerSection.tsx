import { useState, type ReactElement } from 'react';
import { editAndTell } from '../../editor/commands/selection.ts';
import { selectedIds } from '../../editor/selection.ts';
import { LIST_OF, ownerOf, usedIn, type Entry, type RosterKind } from '../../level/project/roster.ts';
import { counted } from '../../level/wording.ts';
import { useEditorState, useSettledLevel } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Note, Section } from '../primitives/Section.tsx';
import { useProjectState } from '../project/useProject.ts';
import { useSaveState, useSession } from '../session/context.ts';
import { openStored } from '../session/opening.ts';
import { movesFor, type Move } from './moves.ts';
import { OWNER_MARKS } from './OwnerMark.tsx';
import { usageOf, type ListedLevel } from './usage.ts';

const MOST_UNFOLDED = 8;

const OWNERS = {
  project: 'Shared. A change reaches every level that does not override it.',
  overrides: 'This level’s own, in place of the project’s.',
  level: 'This level’s own.',
};

interface LinksProps {
  title: string;
  levels: ListedLevel[];
  kind: RosterKind;
  id: string;
}

/** Each opens its level with the entry selected. */
function LevelLinks({ title, levels, kind, id }: LinksProps): ReactElement | null {
  const session = useSession();
  const [showsAll, setShowsAll] = useState(false);
  if (levels.length === 0) return null;
  const shown = showsAll ? levels : levels.slice(0, MOST_UNFOLDED);
  const go = (file: string): void =>
    session.attempt(openStored(session, file, () => session.editor.select(kind, [id])));
  return (
    <div className="level-links" role="group" aria-label={title}>
      <span className="note">{title}</span>
      {shown.map(({ file, name }) => (
        <button key={file} type="button" className="clip-text" title={`Open ${file}`} onClick={() => go(file)}>
          {name}
        </button>
      ))}
      {shown.length < levels.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {levels.length - shown.length} more…
        </button>
      )}
    </div>
  );
}

function Whose({ kind, id }: { kind: RosterKind; id: string }): ReactElement {
  const level = useSettledLevel();
  const list = LIST_OF[kind];
  const open = useSaveState().id;
  const copy = useProjectState((state) => state.copy);
  const owner = ownerOf(level, list, id);
  const { users, overriders, unread } = usageOf(copy, open, list, id);
  const isUsedHere = usedIn(level, list).has(id);
  const usedBy = owner === 'overrides' ? 'The project’s is used in' : isUsedHere ? 'Used here and in' : 'Used in';
  return (
    <>
      <p className={`owner ${owner}`}>
        {owner !== 'level' && <Icon icon={OWNER_MARKS[owner].icon} size={14} />}
        {OWNERS[owner]}
      </p>
      {owner !== 'level' && <LevelLinks title={usedBy} levels={users} kind={kind} id={id} />}
      {owner === 'project' && users.length + unread === 0 && (
        <Note>{isUsedHere ? 'No other level uses it.' : 'No level uses it.'}</Note>
      )}
      <LevelLinks
        title={owner === 'level' ? 'The same id is in' : 'Overridden in'}
        levels={overriders}
        kind={kind}
        id={id}
      />
      {owner !== 'level' && unread > 0 && <Note>{counted(unread, 'level has', 'levels have')} not been read.</Note>}
    </>
  );
}

/** At the head of the inspector, where it is seen before a figure is changed. It leads to the section. */
export function OwnerLine({ kind }: { kind: RosterKind }): ReactElement | null {
  const level = useSettledLevel();
  const list = LIST_OF[kind];
  const open = useSaveState().id;
  const copy = useProjectState((state) => state.copy);
  const [id, another] = useEditorState((state) => state.selection.ids);
  const owner = id === undefined || another !== undefined ? 'level' : ownerOf(level, list, id);
  if (owner === 'level') return null;
  const users = usageOf(copy, open, list, id!).users.length + Number(usedIn(level, list).has(id!));
  const show = (): void =>
    document.querySelector('.owner-moves')?.closest('section')?.scrollIntoView({ block: 'nearest' });
  return (
    <button type="button" className={`owner owner-line ${owner}`} title="Show where it is used" onClick={show}>
      <Icon icon={OWNER_MARKS[owner].icon} size={13} />
      {owner === 'project'
        ? `Shared · used in ${users > 0 ? counted(users, 'level') : 'no level'}`
        : OWNER_MARKS[owner].label}
    </button>
  );
}

/** Whose the selected enemies or tower types are, where they are used, and the ways to hand them over. */
export function OwnerSection({ kind }: { kind: RosterKind }): ReactElement {
  const { editor } = useSession();
  const level = useSettledLevel();
  const list = LIST_OF[kind];
  const open = useSaveState().id;
  const copy = useProjectState((state) => state.copy);
  const ids = new Set(
    selectedIds(
      useEditorState((state) => state.selection),
      kind,
    ),
  );
  const entries = level[list].filter(({ id }: Entry) => ids.has(id));
  const shared = entries.filter(({ id }) => ownerOf(level, list, id) === 'project').length;
  const make = ({ label, question, told, apply }: Move): void => {
    const run = (): void => editAndTell(editor, label, apply(editor.settledLevel), told);
    if (question) editor.showDialog({ kind: 'confirm', ...question, choices: [{ label, run }] });
    else run();
  };
  return (
    <Section title="In the project">
      {entries.length === 1 ? (
        <Whose key={entries[0]!.id} kind={kind} id={entries[0]!.id} />
      ) : (
        <Note>
          {shared} shared, {entries.length - shared} this level’s own.
        </Note>
      )}
      <div className="button-row halves owner-moves">
        {movesFor(copy, open, level, list, entries).map((move) => (
          <Button key={move.label} label={move.label} tip={move.tip} onClick={() => make(move)} />
        ))}
      </div>
    </Section>
  );
}
