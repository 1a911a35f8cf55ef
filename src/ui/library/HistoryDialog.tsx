import { useCallback, useState, type ReactElement } from 'react';
import { editAndTell } from '../../editor/commands/selection.ts';
import { itemsOf } from '../../level/items.ts';
import type { Level } from '../../level/schema.ts';
import { counted } from '../../level/wording.ts';
import type { SnapshotKey } from '../../storage/database.ts';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { useSession } from '../session/context.ts';
import { dateText } from './dates.ts';
import './library.css';
import { Thumbnail } from './Thumbnail.tsx';
import { useLibraryChanges } from './useLibraryChanges.ts';
import { useLoaded } from './useLoaded.ts';

function summary(level: Level): string {
  return [
    counted(itemsOf(level, 'waypoint').length, 'waypoint'),
    counted(level.waves.length, 'wave'),
    counted(level.towers.length, 'tower'),
  ].join(' · ');
}

function Snapshot({ snapshot, isNewest }: { snapshot: SnapshotKey; isNewest: boolean }): ReactElement {
  const session = useSession();
  const [contents, setContents] = useState('');
  const date = dateText(snapshot[1], true);
  const load = useCallback(async () => {
    const unpacked = await session.library.loadSnapshot(snapshot);
    setContents('level' in unpacked ? summary(unpacked.level) : 'Damaged');
    return 'level' in unpacked ? unpacked.level : undefined;
  }, [session, snapshot]);
  const restore = async (): Promise<void> => {
    const level = await load();
    if (!level) return;
    await session.current.keepSnapshot();
    session.editor.showDialog(null);
    editAndTell(session.editor, 'Restore snapshot', level, `Restored the snapshot of ${date}.`, { wholeLevel: true });
  };
  return (
    <li className="card">
      <span className="card-picture">
        <Thumbnail load={load} />
      </span>
      <div className="card-title">
        <strong className="clip-text" title={date}>
          {date}
        </strong>
      </div>
      <span className="note clip-text">{contents}</span>
      <Button
        label={isNewest ? 'As it is now' : 'Restore'}
        disabled={isNewest}
        onClick={() => session.attempt(restore())}
      />
    </li>
  );
}

export function HistoryDialog(): ReactElement {
  const session = useSession();
  const list = useCallback(
    () => session.storage.flush().then(() => session.library.snapshots(session.current.state.id)),
    [session],
  );
  const { value: snapshots, failure } = useLoaded(list, useLibraryChanges());
  return (
    <Modal
      title="Earlier versions"
      description="One for each minute of work, thinned out as they age. Restoring one loses nothing: it can be undone."
      size="large"
    >
      {failure && <p className="empty">{failure}</p>}
      {snapshots?.length === 0 && <p className="empty">None yet. They are taken as you edit.</p>}
      <ul className="cards">
        {snapshots?.map((key, i) => (
          <Snapshot key={key[1]} snapshot={key} isNewest={i === 0 && !session.current.isUnsaved} />
        ))}
      </ul>
    </Modal>
  );
}
