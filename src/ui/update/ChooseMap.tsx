import { FolderOpen } from 'lucide';
import type { ReactElement } from 'react';
import { useEditor } from '../editorContext.ts';
import { FileList } from '../import/FileList.tsx';
import { Button } from '../primitives/Button.tsx';
import { CancelButton } from '../primitives/CancelButton.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Note } from '../primitives/Section.tsx';

interface Props {
  /** In a project, its maps. */
  maps?: readonly string[];
  onMap?: (path: string) => void;
  failure?: string;
}

export function ChooseMap({ maps = [], onMap, failure }: Props): ReactElement {
  const editor = useEditor();
  return (
    <Modal
      title="Update from map"
      description="Takes the new tiles, art, paths and markers of a Tiled or LDtk map, and keeps your waves, waits, towers and plans. You see what would change first."
      footer={
        <>
          <CancelButton />
          <Button
            label={maps.length > 0 ? 'Other files…' : 'Choose files…'}
            icon={FolderOpen}
            look={maps.length > 0 ? 'plain' : 'primary'}
            onClick={() => editor.host.openFromPicker()}
          />
        </>
      }
    >
      <div className="update-choose">
        {failure && <p role="alert">{failure}</p>}
        {maps.length === 0 && <Note>Choose or drop the map with its tilesets and images, or drop their folder.</Note>}
        {maps.length > 0 && (
          <FileList label="The project’s maps" paths={maps} onChoose={(index) => onMap?.(maps[index]!)} />
        )}
      </div>
    </Modal>
  );
}
