import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { inFolder } from '../../formats/project/paths.ts';
import { isLevelFile } from '../../formats/read/isLevelFile.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import type { Folder } from './Folder.ts';

/** What tools and engines fill with copies. */
const GENERATED = /^(\..*|node_modules|dist|build|builds|bin|obj|out|target|Library|Temp)$/;

const naturally = new Intl.Collator('en', { numeric: true }).compare;

/** The paths of the folder's own files, so that `level2` comes before `level10`. Links and other projects are left out. */
export async function filesUnder(folder: Folder, within = ''): Promise<string[]> {
  const entries = await readdir(join(folder.root, within), { withFileTypes: true }).catch(() => []);
  if (within !== '' && entries.some(({ name }) => name === PROJECT_FILE)) return [];
  const paths: string[][] = [];
  for (const entry of entries.toSorted((a, b) => naturally(a.name, b.name))) {
    const path = inFolder(within, entry.name);
    if (entry.isFile() && !entry.name.startsWith('.')) paths.push([path]);
    if (entry.isDirectory() && !GENERATED.test(entry.name)) paths.push(await filesUnder(folder, path));
  }
  return paths.flat();
}

export async function findLevels(folder: Folder): Promise<string[]> {
  const levels = [];
  for (const path of (await filesUnder(folder)).filter((name) => /\.(json|xml)$/i.test(name))) {
    const bytes = await folder.read(path).catch(() => undefined);
    if (bytes && isLevelFile(bytes)) levels.push(path);
  }
  return levels;
}
