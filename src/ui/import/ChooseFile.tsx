import type { ReactElement } from 'react';
import { naturalOrder } from '../../formats/objects/stop.ts';
import { counted } from '../../level/wording.ts';
import { Button } from '../primitives/Button.tsx';
import { CancelButton } from '../primitives/CancelButton.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { useSession } from '../session/context.ts';
import { addLevels } from '../session/openLevels.ts';
import { FileList } from './FileList.tsx';

interface Props {
  files: readonly File[];
  /** Marchline's own, which came along. */
  levels: readonly File[];
  choose: (file: File) => void;
}

/** The folders that all the paths are in tell none from another. */
function withoutSharedFolders(paths: string[]): string[] {
  let shared = paths[0]!.slice(0, paths[0]!.lastIndexOf('/') + 1);
  while (!paths.every((path) => path.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, '');
  return paths.map((path) => path.slice(shared.length));
}

export function ChooseFile({ files, levels, choose }: Props): ReactElement {
  const session = useSession();
  const sorted = files.toSorted((a, b) => naturalOrder(a.name, b.name));
  return (
    <Modal
      title="Choose a map"
      description="Maps come in one at a time. Each takes its own tilesets and images from the other files."
      footer={
        <>
          <CancelButton />
          {levels.length > 0 && (
            <Button
              label={`Add the ${counted(levels.length, 'Marchline level')} instead`}
              onClick={() => session.attempt(addLevels(session, [...levels], []))}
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
