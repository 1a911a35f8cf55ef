import { useCallback, useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { surveyFile } from '../../formats/import/index.ts';
import { bytesOf } from '../../storage/files.ts';
import { imageTypeOf } from '../../storage/images.ts';
import { MessagesDialog } from '../dialogs/MessagesDialog.tsx';
import { SelectField } from '../fields/choices.tsx';
import { useLoaded } from '../library/useLoaded.ts';
import { Section } from '../primitives/Section.tsx';
import type { Images } from './art.ts';
import './import.css';
import { ImportChoices } from './ImportChoices.tsx';

interface Contents {
  bytes: Uint8Array;
  companions: Map<string, Uint8Array>;
  images: Images;
}

async function readAll(file: File, others: readonly File[]): Promise<Contents> {
  const [companions, images] = [new Map<string, Uint8Array>(), new Map<string, ImageBitmap>()];
  for (const other of others) {
    // A damaged image counts as missing, which the dialog says.
    const image = (await imageTypeOf(other)) ? await createImageBitmap(other).catch(() => null) : undefined;
    if (image) images.set(other.name.toLowerCase(), image);
    else if (image === undefined) companions.set(other.name, await bytesOf(other));
  }
  return { bytes: await bytesOf(file), companions, images };
}

export default function ImportDialog({
  file,
  companions,
}: {
  file: File;
  companions: readonly File[];
}): ReactElement | null {
  const [part, setPart] = useState<number>();
  const { value: contents, failure } = useLoaded(useCallback(() => readAll(file, companions), [file, companions]));
  const result = useMemo(
    () => contents && surveyFile(contents.bytes, { fileName: file.name, part, companions: contents.companions }),
    [contents, file, part],
  );
  if (!failure && !result) return null;
  if (!contents || !result?.survey) {
    return (
      <MessagesDialog
        title={`${file.name} could not be opened`}
        summary="Your open level is as it was, and so is the file."
        messages={result?.messages ?? []}
      />
    );
  }
  const { parts, paths, layers } = result.survey;
  return (
    // Choices go by index, so they start afresh when a new level or tileset changes what there is to choose from.
    <ImportChoices
      key={`${parts?.chosen} ${paths.length} ${layers.length}`}
      fileName={file.name}
      survey={result.survey}
      images={contents.images}
    >
      {parts && parts.names.length > 1 && (
        <Section title="Level">
          <SelectField
            bare
            label="Level"
            value={parts.chosen}
            options={parts.names.map((label, value) => ({ value, label }))}
            onChange={setPart}
          />
        </Section>
      )}
    </ImportChoices>
  );
}
