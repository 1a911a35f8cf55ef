import { writeJson } from '../../formats/json/write.ts';
import { stemOf } from '../../formats/project/paths.ts';
import type { OnDisk } from '../../formats/project/protocol.ts';
import { following, losesIds } from '../../level/project/following.ts';
import { reconcile } from '../../level/project/reconcile.ts';
import type { Project } from '../../level/project/schema.ts';
import type { Level } from '../../level/schema.ts';
import { levelName } from '../../level/wording.ts';
import { newKey } from '../newKey.ts';
import {
  freeFile,
  isUnsaved,
  unsavedLevels,
  withLevel,
  withListed,
  withNewLevel,
  withProject,
  withTracked,
  type Tracked,
  type WorkingCopy,
} from './workingCopy.ts';

// Takes what is on disk into the working copy. Where both have changed, the disk's keeps its name and ours gets another.

export interface KeptBoth {
  name: string;
  copyName: string;
  /** The copy's file. An entry of the roster has none. */
  file?: string;
}

export type OnKeptBoth = (kept: KeptBoth) => void;

export function asRead<Value>({ revision, loss }: OnDisk<Value>, value: Value): Tracked<Value> {
  return { value, base: value, revision, seen: revision, faults: [], loss };
}

function asUnreadable({ revision, messages }: OnDisk<unknown>): Pick<Tracked<unknown>, 'seen' | 'faults' | 'loss'> {
  return { seen: revision, faults: messages.filter(({ severity }) => severity === 'error'), loss: undefined };
}

/** Joins changes that were made to `base` with the project as it is in the copy. */
export function withJoined(copy: WorkingCopy, base: Project, mine: Project, onKeptBoth: OnKeptBoth): WorkingCopy {
  const { project, keptBoth } = reconcile({ base, mine, theirs: copy.project.value });
  keptBoth.forEach((kept) => onKeptBoth(kept));
  return withProject(copy, project);
}

export function takeProject(copy: WorkingCopy, disk: OnDisk<Project>, onKeptBoth: OnKeptBoth): WorkingCopy {
  const { base, value: mine } = copy.project;
  if (!disk.value) return { ...copy, project: { ...copy.project, ...asUnreadable(disk) } };
  const joined = withJoined({ ...copy, project: asRead(disk, disk.value) }, base, mine, onKeptBoth);
  // A level that has edits stays in the project, or they would have nowhere to go. It was made for our roster.
  const edited = unsavedLevels(copy).filter(([file]) => mine.levels.includes(file));
  const change = { before: mine, after: joined.project.value, mayBreak: false };
  return edited.reduce(
    (next, [file, { value }]) => withListed(withLevel(next, file, following(value!, change)), file),
    joined,
  );
}

/** Adds a level that could not have its own file after that one. */
export function withCopyOf(
  copy: WorkingCopy,
  file: string,
  own: Level,
  key: string,
  onKeptBoth: OnKeptBoth,
): WorkingCopy {
  const name = levelName(own);
  const kept = { name, copyName: `${name} (copy)`, file: freeFile(copy, `${stemOf(file)} copy`, file) };
  onKeptBoth(kept);
  return withNewLevel(copy, kept.file, { ...own, name: kept.copyName }, { after: file, key });
}

function sameFile(a: Level | undefined, b: Level): boolean {
  return a !== undefined && writeJson(a) === writeJson(b);
}

/** A level that has just been read knows nothing of the ids that were changed here. */
function withRosterFollowed(copy: WorkingCopy, file: string): WorkingCopy {
  const { base, value: roster } = copy.project;
  // One that has since been taken back, as by a checkout, is owed no more.
  const due = (copy.owed.get(file) ?? []).filter(({ before }) => losesIds({ before, after: roster }));
  const changes = [...due, { before: base, after: roster, mayBreak: true }].filter(losesIds);
  const owed = new Map(copy.owed);
  owed.delete(file);
  return withLevel({ ...copy, owed }, file, changes.reduce(following, copy.levels.get(file)!.value!));
}

export function takeLevel(copy: WorkingCopy, file: string, disk: OnDisk<Level>, onKeptBoth: OnKeptBoth): WorkingCopy {
  const known = copy.levels.get(file);
  const key = known?.key ?? newKey();
  const mine = known && isUnsaved(known) ? known.value : undefined;
  if (!disk.value) {
    const gone = { value: mine, base: undefined, revision: null };
    return withTracked(copy, file, { ...(known && disk.revision !== null ? known : gone), key, ...asUnreadable(disk) });
  }
  const theirs = { ...asRead(disk, disk.value), key };
  let taken = withTracked(copy, file, theirs);
  if (mine && !sameFile(mine, disk.value)) {
    // The file was only broken for a while, or laid out afresh.
    if (disk.revision === known!.revision || sameFile(known!.base, disk.value)) taken = withLevel(taken, file, mine);
    else taken = withCopyOf(withTracked(copy, file, { ...theirs, key: newKey() }), file, mine, key, onKeptBoth);
  }
  return withRosterFollowed(taken, file);
}
