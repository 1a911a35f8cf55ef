import { joining } from '../../level/project/merge.ts';
import type { Level } from '../../level/schema.ts';
import { levelName } from '../../level/wording.ts';
import type { ProjectStorage } from '../../storage/project/ProjectStorage.ts';
import { freeFile, withNewLevel } from '../../storage/project/workingCopy.ts';

/** Adds a level from outside at the end of the campaign, without opening it. */
export function addToProject(storage: ProjectStorage, level: Level): void {
  storage.change((copy) => withNewLevel(copy, freeFile(copy, levelName(level)), joining(level, copy.project.value)));
}
