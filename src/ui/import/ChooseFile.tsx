import type { ReactElement } from 'react';
import { naturalOrder } from '../../formats/objects/stop.ts';
import { counted } from '../../level/wording.ts';
import { Button } from '../primitives/Button.tsx';
import { CancelButton } from '../primitives/CancelButton.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { useSession } from '../session/context.ts';
import { addLevels } from '../session/openLevels.ts';
import { addMaps } from './addMaps.ts';
import { FileList } from './FileList.tsx';

interface Props {
  files: readonly File[];
  /** Marchline's own, which came along. */
  levels: readonly File[];
  choose: (file: File) => void;
  /** All that came with the maps. Left out where one is to be chosen for an update. */
  along?: readonly File[] | undefined;
}

/** The folders that all the paths are in tell none from another. */
function withoutSharedFolders(paths: string[]): string[] {
  let shared = paths[0]!.slice(0, paths[0]!.lastIndexOf('/') + 1);
  while (!paths.every((path) => path.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, '');
  return paths.map((path) => path.slice(shared.length));
}

export function ChooseFile({ files, levels, choose, along }: Props): ReactElement {
  const session = useSession();
  const sorted = files.toSorted((a, b) => naturalOrder(a.name, b.name));
  const canAddAll = session.project && along && files.length > 1;
  return (
    <Modal
      title="Choose a map"
      description={
        canAddAll
          ? 'Add a level for each map, or choose one to preview it first.'
          : 'It takes its own tilesets and images from the other files.'
      }
      footer={
        <>
          <CancelButton />
          {levels.length > 0 && (
            <Button
              label={`Add the ${counted(levels.length, 'Marchline level')} instead`}
              onClick={() => session.attempt(addLevels(session, [...levels], []))}
            />
          )}
          {canAddAll && (
            <Button
              label={`Add ${files.length} levels`}
              look="primary"
              onClick={() => session.attempt(addMaps(session, sorted, along))}
            />
          )}
        </>
      }
    >
      <FileList
        label="Maps"
        paths={withoutSharedFolders(sorted.map(({ name }) => name))}
        onChoose={(index) => choose(sorted[index]!)}
      />
    </Modal>
  );
}
