import { folderOf } from '../../formats/project/paths.ts';
import type { Changes, LevelChange, Revision, Saved } from '../../formats/project/protocol.ts';
import { writeListedLevel, writeProject } from '../../formats/project/writeProject.ts';
import { PROJECT_FILE, type Project } from '../../level/project/schema.ts';
import { removeExports } from './exports.ts';
import { digestOf, isGenerated, writeImages, type ImageFile } from './imageFiles.ts';
import type { ProjectFiles } from './ProjectFiles.ts';

/** A change that asks for a file which is not the project's. */
export class NotListed extends Error {
  constructor(file: string) {
    super(`${file} is not a level of this project`);
  }
}

/** Nothing but a level file in plain view is ever made. */
function mayBeNewLevel(file: string): boolean {
  return /\.(json|xml)$/i.test(file) && !/(^|\/)\./.test(file);
}

/** Deletes the images that Marchline made and that nothing names any more. */
async function dropImages(files: ProjectFiles, candidates: ImageFile[], levels: readonly string[]): Promise<void> {
  const unnamed = new Set(candidates.filter(isGenerated).map(({ path }) => path));
  for (const file of [...levels, PROJECT_FILE]) {
    if (unnamed.size === 0) return;
    const { value, revision, images } = await (file === PROJECT_FILE ? files.project() : files.level(file));
    // What a broken file names is unknown.
    if (!value && revision !== null) return;
    for (const { path } of images) unnamed.delete(path);
  }
  for (const path of unnamed) await files.folder.remove(path);
}

async function dropOldName(files: ProjectFiles, project: Project, old: LevelChange['replaces']): Promise<void> {
  if (!old || project.levels.includes(old.file)) return;
  const { value, revision, loss } = await files.level(old.file);
  if (value && revision === old.revision && !loss) await files.folder.remove(old.file);
  await removeExports(files.folder, project, old.file);
}

/** Writes all of the changes or, where a file is not as they expect, none. A broken file is never as expected. */
export async function saveChanges(files: ProjectFiles, changes: Changes): Promise<Saved> {
  const { folder } = files;
  const onDisk = await files.project();
  if (!onDisk.value || (changes.project && changes.project.revision !== onDisk.revision))
    return { stale: PROJECT_FILE };
  const project = changes.project?.value ?? onDisk.value;
  const [wasListed, isListed] = [new Set(onDisk.value.levels), new Set(project.levels)];
  const contents = new Map<string, string | Uint8Array>();
  const replaced: ImageFile[] = [];

  for (const { file, value, revision, replaces } of changes.levels) {
    if (!isListed.has(file) && !wasListed.has(file)) throw new NotListed(file);
    const stored = await files.level(file);
    if (stored.revision === null && !mayBeNewLevel(file)) throw new NotListed(file);
    if (stored.revision !== null && (!stored.value || stored.revision !== revision))
      return wasListed.has(file) ? { stale: file } : { taken: file };
    const sibling = replaces && folderOf(replaces.file) === folderOf(file) ? files.namedBy(replaces.file) : [];
    const own = await writeImages(value, file, [...sibling, ...files.namedBy(file)], folder, contents);
    contents.set(file, writeListedLevel(own, project, stored.format).text);
    replaced.push(...stored.images);
  }
  if (changes.project) {
    const written = await writeImages(project, PROJECT_FILE, files.namedBy(PROJECT_FILE), folder, contents);
    contents.set(PROJECT_FILE, writeProject(written));
    replaced.push(...onDisk.images);
  }
  await folder.write(contents);

  const revisions: [string, Revision][] = [];
  for (const file of [...changes.levels.map((level) => level.file), ...(changes.project ? [PROJECT_FILE] : [])]) {
    const { bytes, revision, images } = await (file === PROJECT_FILE ? files.project() : files.level(file));
    // Another program may have written since, and its revision must not pass for ours.
    const isOurs = [{ path: file, digest: digestOf(bytes) }, ...images].every(
      ({ path, digest }) => !contents.has(path) || digestOf(contents.get(path)!) === digest,
    );
    revisions.push([file, isOurs ? revision : '']);
  }
  // The save stands, whether or not what it has made needless can be cleared away.
  for (const { replaces } of changes.levels)
    if (replaces && wasListed.has(replaces.file)) await dropOldName(files, project, replaces).catch(() => {});
  await dropImages(files, replaced, [...changes.levels.map(({ file }) => file), ...project.levels]).catch(() => {});
  return { revisions: Object.fromEntries(revisions) };
}
