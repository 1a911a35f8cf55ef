import { Archive, FolderOpen } from 'lucide';
import { useCallback, useState, type ReactElement } from 'react';
import { DAYS_IN_BIN } from '../../storage/Library.ts';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Folded, Note } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';
import { downloadAll } from './actions.ts';
import { LevelCard, type Act } from './LevelCard.tsx';
import './library.css';
import { useLoaded } from './useLoaded.ts';

export function LibraryDialog({ note }: { note?: string }): ReactElement {
  const session = useSession();
  const { library } = session;
  const [outcome, setOutcome] = useState<{ text?: string; undo?: () => Promise<string> }>({ text: note });
  // Listed again after every action, and shown together with that action's outcome.
  const list = useCallback(
    () => session.storage.flush().then(async () => ({ ...outcome, entries: await library.list() })),
    [session, library, outcome],
  );
  const { value, failure } = useLoaded(list);
  const levels = value?.entries.filter((entry) => entry.deletedAt === undefined);
  const binned = value?.entries.filter((entry) => entry.deletedAt !== undefined) ?? [];

  const act: Act = (work, undo) => {
    work().then(
      (text) => setOutcome({ text, undo }),
      (error: unknown) => setOutcome({ text: error instanceof Error ? error.message : String(error) }),
    );
  };

  return (
    <Modal
      title="Your levels"
      description="Saved in this browser as you work. Clearing its site data removes them, so download a zip now and then."
      size="large"
      footer={
        <>
          <span className="clip-text" role="status">
            {value?.text}
          </span>
          {value?.undo && <Button label="Undo" onClick={() => act(value.undo!)} />}
          <span className="spacer" />
          <Button icon={FolderOpen} label="Open files or a zip…" onClick={() => session.editor.host.openFromPicker()} />
          <Button
            icon={Archive}
            label="Download all"
            disabled={!levels?.length}
            onClick={() => act(() => downloadAll(session))}
          />
        </>
      }
    >
      {failure && <p className="empty">{failure}</p>}
      {levels?.length === 0 && <p className="empty">Nothing here yet. A level appears as soon as you change it.</p>}
      <ul className="cards">
        {levels?.map((entry) => (
          <LevelCard key={entry.id} entry={entry} act={act} />
        ))}
      </ul>
      {binned.length > 0 && (
        <Folded title={`Recently deleted (${binned.length})`}>
          <Note>Kept for {DAYS_IN_BIN} days.</Note>
          {binned.map(({ id, name }) => (
            <div key={id} className="button-row binned">
              <span className="clip-text spacer">{name}</span>
              <Button
                label="Bring back"
                onClick={() => act(() => library.setDeleted(id, false).then(() => `${name} is back.`))}
              />
              <Button
                label="Delete for good"
                look="quiet"
                onClick={() => act(() => library.erase(id).then(() => `${name} is gone for good.`))}
              />
            </div>
          ))}
        </Folded>
      )}
    </Modal>
  );
}
