import { Archive, FolderOpen } from 'lucide';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { levelName } from '../../level/wording.ts';
import { explainFailure } from '../../storage/database.ts';
import { DAYS_IN_BIN } from '../../storage/Library.ts';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Progress } from '../primitives/Progress.tsx';
import { Folded, Note } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';
import { downloadAll } from './actions.ts';
import { BinnedLevel } from './BinnedLevel.tsx';
import { LevelCard, type Act } from './LevelCard.tsx';
import './library.css';
import { useLibraryChanges } from './useLibraryChanges.ts';
import { useLoaded } from './useLoaded.ts';

export function LibraryDialog(): ReactElement {
  const session = useSession();
  const { library, storage, editor } = session;
  const [outcome, setOutcome] = useState<{ text?: string; undo?: () => Promise<string> }>({});
  const changes = useLibraryChanges();
  // What another tab does may make it untrue.
  useEffect(() => library.onChangeElsewhere((id) => id && setOutcome({})), [library]);
  // Listed again after every action, and shown together with that action's outcome.
  const list = useCallback(async () => {
    const unstored = [...(await storage.unstored()).values()].map(levelName);
    const listed = await library.list().then(
      (entries) => ({ entries, failure: undefined }),
      (error: unknown) => ({ entries: undefined, failure: explainFailure(error) }),
    );
    return { ...outcome, ...listed, unstored };
  }, [storage, library, outcome]);
  const { value } = useLoaded(list, `${changes} ${useStore(storage.store).failing.length}`);
  const { failure, unstored = [] } = value ?? {};
  const levels = value?.entries?.filter((entry) => entry.deletedAt === undefined);
  const binned = value?.entries?.filter((entry) => entry.deletedAt !== undefined) ?? [];

  const act: Act = (work, undo) => {
    editor.chrome.setState({ notice: null });
    session.attempt(
      work().then(
        (text) => setOutcome({ text, undo }),
        (error: unknown) => {
          setOutcome({});
          throw error;
        },
      ),
    );
  };

  return (
    <Modal
      title="Your levels"
      description="Saved in this browser as you work. Clearing its site data removes them, so download a zip now and then."
      size="large"
      footer={
        <>
          <span className="outcome" role="status">
            {value?.text}
          </span>
          {value?.undo && <Button label="Undo" onClick={() => act(value.undo!)} />}
          <span className="spacer" />
          <Button icon={FolderOpen} label="Open files or a zip…" onClick={() => editor.host.openFromPicker()} />
          <Button
            icon={Archive}
            label="Download all"
            disabled={!failure && !levels?.length && unstored.length === 0}
            onClick={() => act(() => downloadAll(session))}
          />
        </>
      }
    >
      <Progress />
      {unstored.length > 0 && (
        <p className="unstored">
          <strong>Not saved in this browser:</strong> {unstored.join(', ')}. Download all includes{' '}
          {unstored.length === 1 ? 'it' : 'them'}.
        </p>
      )}
      {failure && <p className="empty">{failure}</p>}
      {levels?.length === 0 && unstored.length === 0 && (
        <p className="empty">Nothing here yet. A level appears as soon as you change it.</p>
      )}
      <ul className="cards">
        {levels?.map((entry) => (
          <LevelCard key={entry.id} entry={entry} act={act} />
        ))}
      </ul>
      {binned.length > 0 && (
        <Folded title={`Recently deleted (${binned.length})`}>
          <Note>Kept for {DAYS_IN_BIN} days.</Note>
          {binned.map((entry) => (
            <BinnedLevel key={entry.id} entry={entry} act={act} />
          ))}
        </Folded>
      )}
    </Modal>
  );
}
