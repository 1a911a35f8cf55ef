import { useCallback, useDeferredValue, useEffect, useState, type ReactElement } from 'react';
import { prepare } from '../../editor/prepare.ts';
import type { Choices } from '../../formats/import/choices.ts';
import { isMap } from '../../formats/import/survey.ts';
import type { Message } from '../../formats/message.ts';
import { newKey } from '../../storage/newKey.ts';
import { besideMap, withFiles } from '../../storage/folders.ts';
import type { FetchedMap } from '../../storage/project/ProjectMaps.ts';
import type { ImportSource } from '../../workers/importing.ts';
import { MessagesDialog } from '../dialogs/MessagesDialog.tsx';
import { useEditor } from '../editorContext.ts';
import { useLoaded } from '../library/useLoaded.ts';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { useSession } from '../session/context.ts';
import type { Session } from '../session/Session.ts';
import './found.css';
import './import.css';
import { ImportChoices } from './ImportChoices.tsx';
import { UpdateOffer } from './UpdateOffer.tsx';
import type { Images } from './RoadChoices.tsx';

type Files = Omit<ImportSource, 'part'> & { images: Images; inProject: FetchedMap | undefined };

/** A map of the project brings its own files. */
async function gather({ project, editor }: Session, file: File, given: readonly File[]): Promise<Files> {
  const inProject = await project?.maps.recognise(file);
  const companions = withFiles(besideMap(file, inProject?.companions ?? []), given);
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

function Refusal({ file, messages }: { file: File; messages: Message[] }): ReactElement {
  const summary = 'Your open level is as it was, and so is the file.';
  return <MessagesDialog title={`${file.name} could not be opened`} summary={summary} messages={messages} />;
}

function Import({ files }: { files: Files }): ReactElement | null {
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
  const isCalledOff = !value && stopped !== undefined && !stopped.failure;
  useEffect(() => (isCalledOff ? editor.showDialog(null) : undefined), [editor, isCalledOff]);
  if (!value && stopped?.failure)
    return <Refusal file={files.file} messages={[{ severity: 'error', text: stopped.failure }]} />;
  if (!value) return null;
  if (!value.found) return <Refusal file={files.file} messages={value.messages} />;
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

export function ImportDialog({ file, companions }: { file: File; companions: readonly File[] }): ReactElement | null {
  const session = useSession();
  const { value: files, failure } = useLoaded(
    useCallback(() => gather(session, file, companions), [session, file, companions]),
  );
  return failure ? <Refusal file={file} messages={[]} /> : files ? <Import files={files} /> : null;
}
