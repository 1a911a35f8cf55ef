import { joining } from '../../level/project/merge.ts';
import type { Level } from '../../level/schema.ts';
import { levelName } from '../../level/wording.ts';
import type { ProjectStorage } from '../../storage/project/ProjectStorage.ts';
import { freeFile, withNewLevel } from '../../storage/project/workingCopy.ts';

/** Adds a level from outside at the end of the campaign, without opening it. Gives its file. */
export function addToProject(storage: ProjectStorage, level: Level): string {
  const file = freeFile(storage.copy, levelName(level));
  storage.change((copy) => withNewLevel(copy, file, joining(level, copy.project.value)));
  return file;
}
