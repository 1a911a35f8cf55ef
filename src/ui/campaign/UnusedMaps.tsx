import { FolderOpen } from 'lucide';
import { useCallback, type ReactElement } from 'react';
import { addMaps } from '../import/addMaps.ts';
import { FileList } from '../import/FileList.tsx';
import { Button } from '../primitives/Button.tsx';
import { Note } from '../primitives/Section.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { useSession } from '../session/context.ts';

/** Offers the maps in the project's folder that no level follows, and any other file. */
export function UnusedMaps({ close }: { close: () => void }): ReactElement {
  const session = useSession();
  const { editor } = session;
  const { maps } = session.project!;
  const { value: found, stopped } = useCalculation(useCallback(() => maps.list(), [maps]));
  const paths = found?.filter((path) => !maps.hasLevel(path)) ?? [];
  const fetchMap = async (path: string): Promise<File> => {
    const map = await maps.fetch(path);
    if (!map) throw new Error(`${path} cannot be read as a Tiled or LDtk map.`);
    return map.file;
  };
  const preview = async (path: string): Promise<void> =>
    editor.showDialog({ kind: 'import', file: await fetchMap(path), companions: [] });
  const addAll = async (): Promise<void> => addMaps(session, await Promise.all(paths.map(fetchMap)), []);
  const choose = (): void => {
    close();
    editor.host.openFromPicker();
  };
  return (
    <>
      {stopped && <Note>The folder could not be searched for maps. {stopped.failure}</Note>}
      {found && (
        <Note>
          {paths.length > 0 ? 'In the folder, but not in the campaign' : 'The folder has no new Tiled or LDtk map.'}
        </Note>
      )}
      {paths.length > 0 && (
        <FileList label="Maps" paths={paths} onChoose={(index) => session.attempt(preview(paths[index]!))} />
      )}
      <div className="button-row">
        <Button icon={FolderOpen} label="Choose files…" onClick={choose} />
        <span className="spacer" />
        {paths.length > 1 && (
          <Button label={`Add ${paths.length} levels`} look="primary" onClick={() => session.attempt(addAll())} />
        )}
      </div>
    </>
  );
}
