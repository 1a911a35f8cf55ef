import * as z from 'zod';
import { readStored } from '../../formats/read/readJson.ts';
import { following } from '../../level/project/following.ts';
import { projectSchema } from '../../level/project/schema.ts';
import { enemySchema, towerTypeSchema } from '../../level/schema.ts';
import { newKey } from '../newKey.ts';
import { withCopyOf, withJoined, type OnKeptBoth } from './fromDisk.ts';
import { hasUnsaved, isUnsaved, unsavedLevels, withListed, withTracked, type WorkingCopy } from './workingCopy.ts';

// What a tab could not write to the folder, as text that a later visit can take up. Its form is frozen by a fixture.

const revision = z.string().nullable();
const roster = z.object({ enemies: z.array(enemySchema), towerTypes: z.array(towerTypeSchema) });

const workSchema = z.object({
  version: z.literal(1),
  base: projectSchema,
  mine: projectSchema,
  levels: z.array(
    z.object({
      file: z.string(),
      text: z.string(),
      revision,
      replaces: z.object({ file: z.string(), revision }).optional(),
    }),
  ),
  owed: z.array(z.tuple([z.string(), z.array(z.object({ before: roster, after: roster, mayBreak: z.boolean() }))])),
});

/** Undefined when all is on disk. */
export function unsavedWorkOf(copy: WorkingCopy): string | undefined {
  if (!hasUnsaved(copy) && copy.owed.size === 0) return undefined;
  const levels = unsavedLevels(copy).map(([file, level]) => ({
    file,
    text: JSON.stringify(level.value),
    revision: level.revision,
    replaces: level.replaces,
  }));
  const { base, value: mine } = copy.project;
  return JSON.stringify({ version: 1, base, mine, levels, owed: [...copy.owed] } satisfies z.input<typeof workSchema>);
}

/** Adds an earlier visit's work to a copy whose levels have not been fetched. Throws where it cannot be read whole. */
export function withUnsavedWork(before: WorkingCopy, text: string, onKeptBoth: OnKeptBoth): WorkingCopy {
  const { base, mine, levels, owed } = workSchema.parse(JSON.parse(text));
  let copy = withJoined(before, base, mine, onKeptBoth);
  for (const { file, text: stored, ...origin } of levels) {
    const read = readStored(stored);
    if (!read) throw new Error(`The unsaved ${file} cannot be read.`);
    const value = following(read, { before: mine, after: copy.project.value, mayBreak: false });
    const known = copy.levels.get(file);
    const level = { ...origin, key: newKey(), value, base: undefined, seen: origin.revision, faults: [] };
    if (known && isUnsaved(known)) copy = withCopyOf(copy, file, value, level.key, onKeptBoth);
    else copy = withListed(withTracked(copy, file, level), file);
  }
  return { ...copy, owed: new Map([...copy.owed, ...owed]) };
}
