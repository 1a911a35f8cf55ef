import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { mapOf } from '../../level/project/maps.ts';
import { besideMap, withFiles } from '../../storage/folders.ts';
import type { FetchedMap } from '../../storage/project/ProjectMaps.ts';
import { Button } from '../primitives/Button.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import type { OpenProject } from '../project/connect.ts';
import { useSession } from '../session/context.ts';
import { ChooseMap } from './ChooseMap.tsx';
import './update.css';
import { UpdateReview } from './UpdateReview.tsx';

interface Props {
  /** What the designer has picked or dropped. */
  file?: File;
  companions: readonly File[];
}

/** Goes straight to the map that the level remembers, and else offers those of the project. */
function InProject({
  project: { maps, storage },
  file,
  companions,
}: Props & { project: OpenProject }): ReactElement | null {
  const session = useSession();
  const [chosen, setChosen] = useState(() => file ?? mapOf(storage.copy.project.value, session.current.state.id)?.file);
  const { value, stopped } = useCalculation(
    useCallback(async (): Promise<{ map?: FetchedMap; file?: File; list?: string[]; failure?: string }> => {
      if (chosen instanceof File) return { map: await maps.recognise(chosen), file: chosen };
      const map = chosen === undefined ? undefined : await maps.fetch(chosen);
      return map ? { map } : { list: await maps.list(), failure: chosen && `The map ${chosen} cannot be found.` };
    }, [maps, chosen]),
  );
  const map = value?.map;
  const all = useMemo(
    () => withFiles(map ? besideMap(value.file ?? map.file, map.companions) : [], companions),
    [map, value, companions],
  );
  const reviewed = value?.file ?? map?.file;
  if (stopped) return <ChooseMap failure={stopped.failure} />;
  if (!reviewed) return value ? <ChooseMap maps={value.list} onMap={setChosen} failure={value.failure} /> : null;
  return (
    <UpdateReview
      file={reviewed}
      companions={all}
      onTaken={map && (() => maps.remember(session.current.state.id, map))}
    >
      <Button label="Another map…" look="quiet" onClick={() => setChosen(undefined)} />
    </UpdateReview>
  );
}

export function UpdateDialog({ file, companions }: Props): ReactElement {
  const { project } = useSession();
  if (project) return <InProject project={project} file={file} companions={companions} />;
  return file ? <UpdateReview file={file} companions={companions} /> : <ChooseMap />;
}
