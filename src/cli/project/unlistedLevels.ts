import { PROJECT_FILE } from '../../level/project/schema.ts';
import { planExports } from './exports.ts';
import { findLevels } from './findLevels.ts';
import type { ProjectFiles } from './ProjectFiles.ts';

/** The level files in a project's folder that it could list: they are no exports, and theirs would land on nothing. */
export async function unlistedLevels(files: ProjectFiles): Promise<string[]> {
  const [{ folder }, { value: project }] = [files, await files.project()];
  if (!project) return [];
  const listed = new Set(project.levels);
  const found = (await findLevels(folder)).filter((file) => !listed.has(file));
  const targets = await planExports(folder, { ...project, levels: [...listed, ...found] });
  const placesOf = (paths: string[]): Promise<string[]> => Promise.all(paths.map((path) => folder.placeOf(path)));

  const landings = await placesOf(targets.map(({ path }) => path));
  const taken = new Set([
    ...(await placesOf([PROJECT_FILE, ...listed, ...project.maps.map(({ file }) => file)])),
    ...landings.filter((_, i) => listed.has(targets[i]!.level)),
  ]);
  const clashing = new Set(targets.filter((_, i) => taken.has(landings[i]!)).map(({ level }) => level));
  // A level that was removed has left its exports behind.
  const [exported, places] = [new Set(landings), await placesOf(found)];
  return found.filter((file, i) => !clashing.has(file) && !taken.has(places[i]!) && !exported.has(places[i]!));
}
