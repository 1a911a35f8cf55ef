import { FilePlus2 } from 'lucide';
import { useEffect, useState, type ReactElement } from 'react';
import { Icon } from '../primitives/Icon.tsx';
import { Note } from '../primitives/Section.tsx';
import { useSession } from '../session/context.ts';

/** The level files that are in the project's folder and not in its campaign. Shows nothing where there are none. */
export function UnlistedLevels({ onPick }: { onPick: (file: string) => void }): ReactElement | null {
  const { storage, server } = useSession().project!;
  const [found, setFound] = useState<string[] | Error>([]);
  useEffect(() => {
    // The folder must first hear of a level that has just been removed.
    storage
      .flush()
      .then(() => server.json<string[]>('unlisted'))
      .then(setFound, setFound);
  }, [storage, server]);

  if (found instanceof Error) return <Note>The folder could not be searched for other levels. {found.message}</Note>;
  const files = found.filter((file) => !storage.copy.project.value.levels.includes(file));
  if (files.length === 0) return null;
  return (
    <div className="unlisted-levels" role="group" aria-label="In the folder, but not in the campaign">
      <span className="note">In the folder, but not in the campaign</span>
      <div>
        {files.map((file) => (
          <button
            key={file}
            type="button"
            aria-label={`Add ${file}`}
            title={`Add ${file}`}
            onClick={() => onPick(file)}
          >
            <Icon icon={FilePlus2} size={15} />
            <span className="clip-text">{file}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
