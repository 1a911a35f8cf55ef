import { fileNameFor } from '../../formats/fileName.ts';
import type { Message } from '../../formats/message.ts';
import { folderOf, inFolder, stemOf } from '../../formats/project/paths.ts';
import type { LevelChange, OnDisk, Revision } from '../../formats/project/protocol.ts';
import { following, losesIds, type RosterChange } from '../../level/project/following.ts';
import type { Project } from '../../level/project/schema.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level } from '../../level/schema.ts';
import { newKey } from '../newKey.ts';

// The project as this tab has it, and pure edits of that. Whatever differs from its base is written by `Sync`.

export interface Tracked<Value> {
  /** As it is here. Undefined for a file that is missing, or has never been readable. */
  value: Value;
  /** As it was last read or written. */
  base: Value;
  /** That of `base`. */
  revision: Revision;
  /** The newest revision that has been looked at, which may be broken. */
  seen: Revision;
  /** Why the file cannot be read now. */
  faults: Message[];
  /** What saving would destroy. The file is not written until the designer agrees, which clears this. */
  loss?: OnDisk<Value>['loss'];
}

export interface TrackedLevel extends Tracked<Level | undefined>, Pick<LevelChange, 'replaces'> {
  /** Stays with the level when its file gets another name. */
  key: string;
}

export interface WorkingCopy {
  project: Tracked<Project>;
  /** By file, each level's own part. A listed level is missing here until it has been fetched. */
  levels: ReadonlyMap<string, TrackedLevel>;
  /** The changes of the roster that a level has yet to follow, as it has not been read. */
  owed: ReadonlyMap<string, RosterChange[]>;
}

export function isUnsaved({ value, base }: Tracked<unknown>): boolean {
  return value !== base;
}

/** Whether a file is there, and may not be written over. */
export function isHeld({ faults, seen, loss }: Tracked<unknown>): boolean {
  return (faults.length > 0 && seen !== null) || loss !== undefined;
}

/** The levels that differ from their files, by file. */
export function unsavedLevels({ project, levels }: WorkingCopy): [string, TrackedLevel][] {
  const listed = new Set([...project.value.levels, ...project.base.levels]);
  return [...levels].filter(([file, level]) => isUnsaved(level) && listed.has(file));
}

/**
 * Whether nothing can be written for now. A level may need what is new in `marchline.json`, and a changed id must reach
 * all of its files at once.
 */
export function isStalled(copy: WorkingCopy): boolean {
  const { project } = copy;
  if (project.faults.length > 0 || (isUnsaved(project) && isHeld(project))) return true;
  return losesIds({ before: project.base, after: project.value }) && unsavedLevels(copy).some(([, { loss }]) => loss);
}

export function hasUnsaved(copy: WorkingCopy): boolean {
  return isUnsaved(copy.project) || unsavedLevels(copy).length > 0;
}

export function fileOfKey({ levels }: WorkingCopy, key: string): string | undefined {
  return [...levels].find(([, level]) => level.key === key)?.[0];
}

function changed<File extends Tracked<unknown>>(file: File, value: File['value']): File {
  if (sameData(value, file.value)) return file;
  return { ...file, value: sameData(value, file.base) ? file.base : value };
}

export function withTracked(copy: WorkingCopy, file: string, level: TrackedLevel): WorkingCopy {
  return copy.levels.get(file) === level ? copy : { ...copy, levels: new Map(copy.levels).set(file, level) };
}

/** For its name, exports and maps, and the order of its levels. A level that is left out keeps its file. */
export function withProject(copy: WorkingCopy, change: Partial<Project>): WorkingCopy {
  const project = changed(copy.project, { ...copy.project.value, ...change });
  return project === copy.project ? copy : { ...copy, project };
}

/** Lists a file, unless it is listed: after another, or else last. */
export function withListed(copy: WorkingCopy, file: string, after?: string): WorkingCopy {
  const { levels } = copy.project.value;
  if (levels.includes(file)) return copy;
  return withProject(copy, { levels: levels.toSpliced(levels.indexOf(after ?? '') + 1 || Infinity, 0, file) });
}

/** Changes the own part of a level that has been fetched. */
export function withLevel(copy: WorkingCopy, file: string, own: Level): WorkingCopy {
  return withTracked(copy, file, changed(copy.levels.get(file)!, own));
}

/**
 * A file for a level of this name, beside the one that it is made from and in its syntax. A new level goes beside the
 * last, and is XML only where all are. No two levels' exports get one name.
 */
export function freeFile(copy: WorkingCopy, name: string, source?: string): string {
  const models = source === undefined ? copy.project.value.levels : [source];
  const beside = models.at(-1);
  const ending = beside !== undefined && models.every((file) => /\.xml$/i.test(file)) ? 'xml' : 'json';
  const stem = stemOf(fileNameFor(name, ending));
  const known = [...copy.project.value.levels, ...copy.levels.keys(), 'marchline'];
  const taken = new Set(known.map((file) => stemOf(file).toLowerCase()));
  let free = stem;
  for (let n = 2; taken.has(free); n++) free = `${stem}-${n}`;
  return inFolder(beside === undefined ? 'levels' : folderOf(beside), `${free}.${ending}`);
}

function unwritten(value: Level | undefined, key = newKey()): TrackedLevel {
  return { key, value, base: undefined, revision: null, seen: null, faults: [] };
}

/** Adds a level's own part under a name from `freeFile`. */
export function withNewLevel(
  copy: WorkingCopy,
  file: string,
  own: Level,
  { after, key }: { after?: string; key?: string } = {},
): WorkingCopy {
  return withListed(withTracked(copy, file, unwritten(own, key)), file, after);
}

/** Gives a level that has been fetched a name from `freeFile`. Its old file and exports go once the new are written. */
export function withFileRenamed(copy: WorkingCopy, from: string, to: string): WorkingCopy {
  const old = copy.levels.get(from)!;
  const replaces = old.revision === null ? old.replaces : { file: from, revision: old.revision };
  const levels = new Map(copy.levels).set(to, { ...unwritten(old.value, old.key), replaces });
  levels.delete(from);
  const renamed = (file: string): string => (file === from ? to : file);
  const { levels: listed, maps } = copy.project.value;
  return withProject(
    { ...copy, levels },
    { levels: listed.map(renamed), maps: maps.map((map) => ({ ...map, level: renamed(map.level) })) },
  );
}

/** Changes the roster as the level in `source` has, and makes every other level follow. */
export function withRosterChange(copy: WorkingCopy, change: RosterChange, source: string | undefined): WorkingCopy {
  let next = withProject(copy, change.after);
  for (const file of losesIds(change) ? copy.project.value.levels : []) {
    if (file === source) continue;
    const { value, faults = [] } = copy.levels.get(file) ?? {};
    if (value && faults.length === 0) next = withLevel(next, file, following(value, change));
    else next = { ...next, owed: new Map(next.owed).set(file, [...(next.owed.get(file) ?? []), change]) };
  }
  return next;
}

/** Lets a file be saved although that destroys its comments or other extras. */
export function withLossAgreed(copy: WorkingCopy, file: string): WorkingCopy {
  const level = copy.levels.get(file);
  return level
    ? withTracked(copy, file, { ...level, loss: undefined })
    : { ...copy, project: { ...copy.project, loss: undefined } };
}
