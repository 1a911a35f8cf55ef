import { newLevel } from '../../level/create.ts';
import { joining } from '../../level/project/merge.ts';
import { withStartingGold } from '../../level/startingGold.ts';
import { freeName, levelName } from '../../level/wording.ts';
import {
  freeFile,
  isHeld,
  withFileRenamed,
  withLevel,
  withNewLevel,
  withProject,
  type WorkingCopy,
} from '../../storage/project/workingCopy.ts';
import { fileNameFor } from '../../formats/fileName.ts';
import { stemOf } from '../../formats/project/paths.ts';
import { listedLevels } from '../roster/usage.ts';

// What the campaign's screen does to a project.

export function nextLevelName(copy: WorkingCopy): string {
  return freeName(`Level ${copy.project.value.levels.length + 1}`, listedLevels(copy));
}

export function withAdded(copy: WorkingCopy, name: string): WorkingCopy {
  const roster = copy.project.value;
  return withNewLevel(copy, freeFile(copy, name), joining(withStartingGold({ ...newLevel(), name }, roster), roster));
}

/** The copy comes after its original. */
export function withDuplicate(copy: WorkingCopy, file: string): WorkingCopy {
  const own = copy.levels.get(file)!.value!;
  const name = freeName(levelName(own), listedLevels(copy));
  return withNewLevel(copy, freeFile(copy, name, file), { ...own, name }, { after: file });
}

/** The file that a level would have under another name. That is its own, if it is named so or may not be rewritten. */
export function fileUnderName(copy: WorkingCopy, file: string, name: string): string {
  const levels = new Map(copy.levels);
  levels.delete(file);
  const others = withProject(
    { ...copy, levels },
    { levels: copy.project.value.levels.filter((each) => each !== file) },
  );
  const free = freeFile(others, name, file);
  const isNamedSo = [free, fileNameFor(name, 'json')].some((each) => stemOf(each) === stemOf(file).toLowerCase());
  return isNamedSo || isHeld(copy.levels.get(file)!) ? file : free;
}

export function withRenamed(copy: WorkingCopy, file: string, name: string, renamesFile: boolean): WorkingCopy {
  const named = withLevel(copy, file, { ...copy.levels.get(file)!.value!, name });
  const to = renamesFile ? fileUnderName(named, file, name) : file;
  return to === file ? named : withFileRenamed(named, file, to);
}

/** The level's file stays in the folder. */
export function withUnlisted(copy: WorkingCopy, file: string): WorkingCopy {
  return withProject(copy, { levels: copy.project.value.levels.filter((each) => each !== file) });
}

/** Puts a file at an index of the campaign, whether or not it was listed. */
export function withPlaced(copy: WorkingCopy, file: string, index: number): WorkingCopy {
  const others = copy.project.value.levels.filter((each) => each !== file);
  return withProject(copy, { levels: others.toSpliced(Math.max(0, index), 0, file) });
}
