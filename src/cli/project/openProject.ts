import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { PROJECT_FILE, PROJECT_FORMAT, type Project } from '../../level/project/schema.ts';
import { reasonOf } from '../failure.ts';
import { printMessages, type Terminal } from '../terminal.ts';
import { Folder, realPathOf } from './Folder.ts';
import { ProjectFiles, type Stored } from './ProjectFiles.ts';

export interface OpenProject {
  files: ProjectFiles;
  project: Project;
  stored: Stored<Project>;
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

async function readIn(folder: string, forEditor = false): Promise<Omit<OpenProject, 'project'>> {
  const files = new ProjectFiles(await Folder.at(folder), forEditor);
  return { files, stored: await files.project() };
}

/** A level file may happen to have that name too. */
function isMeantAsProject({ bytes }: Stored<Project>): boolean {
  return Buffer.from(bytes).includes(PROJECT_FORMAT);
}

/** Whether an operand stands for a whole project: its folder, or its `marchline.json`. */
export async function namesProject(path: string): Promise<boolean> {
  if (await isFolder(path)) return existsSync(join(path, PROJECT_FILE));
  if (basename(path) !== PROJECT_FILE || !(await isFolder(dirname(path)))) return false;
  return isMeantAsProject((await readIn(dirname(path))).stored);
}

/** Reads what an operand names as a project. A file that cannot be opened has no `project`, and its messages say why. */
export async function readProjectAt(path: string, forEditor = false): Promise<Omit<OpenProject, 'project'>> {
  const folder = basename(path) === PROJECT_FILE && !(await isFolder(path)) ? dirname(path) : path;
  const read = await readIn(folder, forEditor).catch((error: unknown) => {
    throw new Error(`${folder} cannot be opened: ${reasonOf(error)}.`);
  });
  if (read.stored.revision !== null) return read;
  const text = (await isFolder(folder))
    ? `The file cannot be read: there is none, so this is a folder and not a project. Make it one with "marchline init ${folder}".`
    : `${folder} is a file. Name the folder of a project.`;
  return { ...read, stored: { ...read.stored, messages: [{ severity: 'error', text }] } };
}

/** Opens a project, and prints its warnings or why it cannot be opened. */
export async function openProject(
  path: string,
  terminal: Terminal,
  { forEditor = false } = {},
): Promise<OpenProject | undefined> {
  const { files, stored } = await readProjectAt(path, forEditor);
  printMessages(terminal, files.folder.shown(PROJECT_FILE), stored.messages);
  return stored.value && { files, stored, project: stored.value };
}

export interface Listing extends Omit<OpenProject, 'project'> {
  /** As the project lists it. Undefined where the project's file is broken, and only seems to. */
  file: string | undefined;
}

/** Looks for a project that lists a level file, in that file's folder and those above. The file need not exist yet. */
export async function findListing(path: string): Promise<Listing | undefined> {
  const real = await realPathOf(resolve(path)).catch(() => undefined);
  if (real === undefined) return undefined;
  for (const folder of new Set([...foldersAbove(resolve(path)), ...foldersAbove(real)])) {
    if (!(await stat(join(folder, PROJECT_FILE)).catch(() => undefined))?.isFile()) continue;
    const { files, stored } = await readIn(folder);
    if (!stored.value && isMeantAsProject(stored) && Buffer.from(stored.bytes).includes(basename(path)))
      return { files, stored, file: undefined };
    for (const file of stored.value?.levels ?? [])
      if ((await files.folder.real(file).catch(() => undefined)) === real) return { files, stored, file };
  }
  return undefined;
}

function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}
