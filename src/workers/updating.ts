import type { Survey } from '../formats/import/survey.ts';
import { bytesOf } from '../formats/size.ts';
import { readMap, resemblanceOf, updateFromMap } from '../formats/update/updateFromMap.ts';
import type { MapSource, ReadMap, Refused } from '../formats/update/updateFromMap.ts';
import type { Update, UpdateChoices } from '../formats/update/updateLevel.ts';
import type { Level } from '../level/schema.ts';
import { changedParts } from './changedParts.ts';
import { browserCodec } from './imageCodec.ts';
import type { ImportSource } from './importing.ts';
import { LastResult } from './LastResult.ts';
import { companionsIn } from './mapFiles.ts';

type Files = Pick<ImportSource, 'file' | 'companions'>;

export interface UpdatePreview extends Omit<Update, 'level'>, Pick<Survey, 'parts'> {
  /** Empty where nothing changes. */
  changedParts: Partial<Level>;
  hasArt: boolean;
  hasMarkers: boolean;
  /** The tilesets, templates and images that did not come along. */
  missing: string[];
}

/** A level this like a map has come from it. A map of another size is tried at many shifts, so it fits better by chance. */
const PLAINLY_RELATED = { sameSize: 0.5, resized: 0.75 };

const lastRead = new LastResult<ReadMap | Refused>();

async function sourceOf({ file, companions }: Files): Promise<MapSource> {
  const bytes = await bytesOf(file);
  return { fileName: file.name, bytes, companions: await companionsIn(companions, file, bytes) };
}

/** What a map would do to a level. The source's key must change with the level too. */
export async function previewUpdate(
  source: ImportSource,
  level: Level,
  { art: takesArt = true, ...choices }: UpdateChoices & { art?: boolean },
): Promise<UpdatePreview | Refused> {
  const read = await lastRead.of(source.key, async () =>
    readMap(level, await sourceOf(source), browserCodec, source.part),
  );
  if ('errors' in read) return read;
  const { survey, art } = read;
  const update = updateFromMap(level, takesArt ? read : { survey }, choices);
  if ('errors' in update) return update;
  const { level: updated, ...account } = update;
  return {
    ...account,
    changedParts: changedParts(level, updated),
    parts: survey.parts,
    hasArt: art?.background !== undefined,
    hasMarkers: Boolean(survey.markers?.found.length),
    missing: [...(survey.missingFiles ?? []), ...(art?.missing ?? [])],
  };
}

export async function isMapOf(files: Files, level: Level): Promise<boolean> {
  const read = await readMap(level, await sourceOf(files), undefined);
  if (!('survey' in read)) return false;
  const { width, height } = read.survey.grid ?? level.grid;
  const isSameSize = width === level.grid.width && height === level.grid.height;
  return resemblanceOf(level, read.survey) >= PLAINLY_RELATED[isSameSize ? 'sameSize' : 'resized'];
}
