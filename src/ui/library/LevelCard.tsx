import { CopyPlus, Pencil, Trash2 } from 'lucide';
import { useCallback, useState, type ReactElement } from 'react';
import { levelName } from '../../level/wording.ts';
import type { Entry } from '../../storage/Library.ts';
import { Button, type ButtonProps } from '../primitives/Button.tsx';
import { useSaveState, useSession } from '../session/context.ts';
import { openStored } from '../session/opening.ts';
import { bringBack, duplicate, erase, moveToBin, rename } from './actions.ts';
import { dateText } from './dates.ts';
import { EraseQuestion } from './EraseQuestion.tsx';
import { NewName } from './NewName.tsx';
import { Thumbnail } from './Thumbnail.tsx';

export type Act = (work: () => Promise<string>, undo?: () => Promise<string>) => void;

export function LevelCard({ entry, act }: { entry: Entry; act: Act }): ReactElement {
  const session = useSession();
  const { library, editor } = session;
  const { id } = entry;
  const name = levelName(entry);
  const isOpen = useSaveState().id === id;
  const [renaming, setRenaming] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const load = useCallback(
    () => library.load(id).then((loaded) => ('level' in loaded ? loaded.level : undefined)),
    [library, id],
  );

  const named = (verb: string): ButtonProps => ({ look: 'icon', label: `${verb} ${name}`, tip: verb });
  const finishRenaming = (typed: string): void => {
    setRenaming(false);
    if (typed.trim() !== '' && typed !== name) act(() => rename(session, id, typed));
  };
  const remove = (): void => {
    if (entry.damaged) return setAsking(true);
    act(
      () => moveToBin(session, id, name),
      () => bringBack(session, id, name),
    );
  };
  const answer = (isAgreed: boolean): void => {
    setAsking(false);
    if (isAgreed) act(() => erase(session, id, name));
  };

  return (
    <li className="card" aria-current={isOpen || undefined}>
      <button
        type="button"
        className="card-picture"
        aria-label={`Open ${name}`}
        onClick={() => (isOpen ? editor.showDialog(null) : session.attempt(openStored(session, id)))}
      >
        <Thumbnail key={entry.checksum} load={load} />
      </button>
      {renaming ? (
        <NewName name={name} onDone={finishRenaming} />
      ) : (
        <div className="card-title">
          <strong className="clip-text" title={name}>
            {name}
          </strong>
          <Button {...named('Rename')} icon={Pencil} onClick={() => setRenaming(true)} />
          <Button {...named('Duplicate')} icon={CopyPlus} onClick={() => act(() => duplicate(session, id))} />
          <Button {...named('Delete')} icon={Trash2} onClick={remove} />
        </div>
      )}
      <span className="note clip-text">
        {entry.damaged
          ? 'Damaged. Open it to recover it.'
          : `${isOpen ? 'Open now · ' : ''}${dateText(entry.editedAt)}`}
      </span>
      {entry.file && (
        <span className="note clip-text" title={entry.file.name}>
          {entry.file.name}
        </span>
      )}
      {isAsking && entry.damaged && <EraseQuestion name={name} onAnswer={answer} />}
    </li>
  );
}
