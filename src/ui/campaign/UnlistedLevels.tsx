import { FilePlus2 } from 'lucide';
import { useCallback, type ReactElement } from 'react';
import { Icon } from '../primitives/Icon.tsx';
import { Note } from '../primitives/Section.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { useSession } from '../session/context.ts';

/** The level files that are in the project's folder and not in its campaign. Shows nothing where there are none. */
export function UnlistedLevels({ onPick }: { onPick: (file: string) => void }): ReactElement | null {
  const { storage, server } = useSession().project!;
  const { value: found = [], stopped } = useCalculation(
    useCallback(async () => {
      // The folder must first hear of a level that has just been removed.
      await storage.flush();
      return server.json<string[]>('unlisted');
    }, [storage, server]),
  );
  if (stopped) return <Note>The folder could not be searched for other levels. {stopped.failure}</Note>;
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
