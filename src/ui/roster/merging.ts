import { mergeRosters, type MergedEntry } from '../../level/project/merge.ts';
import { PROJECT_FILE, type ProjectExport } from '../../level/project/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { isHeld, withLevel, withProject, type WorkingCopy } from '../../storage/project/workingCopy.ts';
import { firstExport } from '../campaign/exportRules.ts';
import { listedLevels, type ListedLevel } from './usage.ts';

export const LOAD_THE_EXPORT =
  'This level’s file now relies on the project, so your game must load its export instead.';

interface MergePlan {
  entries: MergedEntry[];
  /** Of the levels, as the entries count them. */
  names: string[];
  /** The files that are left as they are, since they cannot be read or saving would destroy something in them. */
  leftOut: string[];
  /** For a project that has none. */
  newExport: ProjectExport | undefined;
  /** Why it cannot be done now. */
  obstacle: string | undefined;
  merged: () => WorkingCopy;
}

function soundLevels(copy: WorkingCopy): ListedLevel[] {
  return listedLevels(copy).filter(({ file }) => !isHeld(copy.levels.get(file)!));
}

/** The names of the entries that a merge would move. Quick where levels have none of their own. */
export function mergeableIn(copy: WorkingCopy): string[] {
  const owners = soundLevels(copy).flatMap(({ own }) => (own.enemies.length + own.towerTypes.length > 0 ? own : []));
  return mergeRosters(copy.project.value, owners).entries.map(({ entry }) => nameOf(entry));
}

export function planMerge(copy: WorkingCopy): MergePlan {
  const project = copy.project.value;
  const sound = soundLevels(copy);
  const soundFiles = new Set(sound.map(({ file }) => file));
  const { roster, levels, entries } = mergeRosters(
    project,
    sound.map(({ own }) => own),
  );
  const newExport = project.exports.length === 0 ? firstExport(project) : undefined;
  return {
    entries,
    names: sound.map(({ name }) => name),
    leftOut: project.levels.filter((file) => !soundFiles.has(file)),
    newExport,
    obstacle: copy.project.faults.length > 0 ? `${PROJECT_FILE} cannot be read. Mend it first.` : undefined,
    merged: () =>
      sound.reduce(
        (next, { file }, i) => withLevel(next, file, levels[i]!),
        withProject(copy, { ...roster, exports: newExport ? [newExport] : project.exports }),
      ),
  };
}
