import { useCallback, useDeferredValue, useState, type ReactElement } from 'react';
import { prepare } from '../../editor/prepare.ts';
import type { Choices } from '../../formats/import/choices.ts';
import { isMap } from '../../formats/import/survey.ts';
import { newKey } from '../../storage/newKey.ts';
import type { ImportSource } from '../../workers/importing.ts';
import { MessagesDialog } from '../dialogs/MessagesDialog.tsx';
import { useEditor } from '../editorContext.ts';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { useSession } from '../session/context.ts';
import type { Session } from '../session/Session.ts';
import { filesOfMap, type MapFiles } from './addMaps.ts';
import './import.css';
import { ImportChoices } from './ImportChoices.tsx';
import { NotRead } from './NotRead.tsx';
import { UpdateOffer } from './UpdateOffer.tsx';
import type { Images } from './RoadChoices.tsx';

type Files = Omit<ImportSource, 'part'> & MapFiles & { images: Images };

async function gather(session: Session, file: File, given: readonly File[]): Promise<Files> {
  const { editor } = session;
  const { companions, inProject } = await filesOfMap(session, file, given);
  const found =
    companions.length > 0 ? await editor.background.run(`Reading ${file.name}`, 'imagesOf', [file, companions]) : [];
  const images = new Map<string, ImageBitmap>();
  for (const [path, bytes] of found) {
    // A damaged image counts as missing, which the dialog says.
    const image = await createImageBitmap(new Blob([bytes as BlobPart])).catch(() => null);
    if (image) images.set(path, image);
  }
  return { key: newKey(), file, companions, images, inProject };
}

function refusalOf({ name }: File): { title: string; summary: string } {
  return { title: `${name} could not be opened`, summary: 'Your open level is as it was, and so is the file.' };
}

function Import({ files }: { files: Files }): ReactElement {
  const editor = useEditor();
  const [part, setPart] = useState<number>();
  const [chosen, setChosen] = useState<{ shape: string; choices: Choices }>();
  const { calculation, stopped, ...result } = useCalculation(
    useCallback(
      async (stop) => {
        const source = { file: files.file, companions: files.companions, part, key: `${files.key} ${part}` };
        const made = await editor.background.run(
          `Importing ${files.file.name}`,
          'previewImport',
          [source, chosen],
          stop,
        );
        if (made.level) await prepare(made.level);
        return made;
      },
      [editor, files, part, chosen],
    ),
  );
  // Deferred, so that a long list of choices is rendered a little at a time.
  const value = useDeferredValue(result.value);
  const stale = result.stale || value !== result.value;
  if (!value) return <NotRead {...refusalOf(files.file)} stopped={stopped} />;
  if (!value.found) return <MessagesDialog {...refusalOf(files.file)} messages={value.messages} />;
  const { shape } = value.found.findings;
  return (
    <ImportChoices
      {...value.found}
      fileName={files.file.name}
      images={files.images}
      inProject={files.inProject}
      level={value.level}
      messages={value.messages}
      stale={stale}
      choices={chosen?.shape === shape ? chosen.choices : value.found.choices}
      onChoices={(choices) => setChosen({ shape, choices })}
      onPart={setPart}
    >
      {isMap(value.found.findings) && <UpdateOffer file={files.file} companions={files.companions} />}
      <Progress />
      <Stopped calculation={calculation} what="The import" />
    </ImportChoices>
  );
}

export function ImportDialog({ file, companions }: { file: File; companions: readonly File[] }): ReactElement {
  const session = useSession();
  const { value: files, stopped } = useCalculation(
    useCallback(() => gather(session, file, companions), [session, file, companions]),
  );
  return files && !stopped?.failure ? <Import files={files} /> : <NotRead {...refusalOf(file)} stopped={stopped} />;
}
