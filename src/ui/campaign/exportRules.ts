import type { Format } from '../../formats/format.ts';
import { folderOf, inFolder, pathFrom, stemOf } from '../../formats/project/paths.ts';
import { WRITERS } from '../../formats/registry.ts';
import { PROJECT_FILE, type Project, type ProjectExport } from '../../level/project/schema.ts';
import { namesText } from '../../level/wording.ts';

export function writerOf({ to }: ProjectExport): Format {
  return WRITERS.find(({ id }) => id === to)!;
}

export function folderText({ folder }: ProjectExport): string {
  return `${folder}/`;
}

/** Where an export of a level lands. Its folder must have passed `exportRefusal`. */
export function exportFile(level: string, settings: ProjectExport): string {
  return inFolder(pathFrom('', settings.folder)!, `${stemOf(level)}.${writerOf(settings).extension}`);
}

/** In the levels' own syntax, into a folder that holds no level and no other export. */
export function firstExport({ levels, exports }: Project): ProjectExport {
  const taken = new Set(
    [...levels.map(folderOf), ...exports.map(({ folder }) => folder)].map((path) => path.toLowerCase()),
  );
  let folder = 'exports';
  for (let n = 2; taken.has(folder); n++) folder = `exports-${n}`;
  return { to: levels.length > 0 && levels.every((file) => /\.xml$/i.test(file)) ? 'xml' : 'json', folder };
}

/** Why an export, as it was typed, cannot stand beside the project's others. */
export function exportRefusal(
  project: Project,
  others: readonly ProjectExport[],
  typed: ProjectExport,
): string | undefined {
  if (typed.folder.trim() === '') return 'Type a folder, such as assets/levels.';
  const folder = pathFrom('', typed.folder.trim());
  if (folder === undefined)
    return 'The folder must be inside the project’s, and be written from there, such as assets/levels.';
  const hidden = folder.split('/').find((step) => step.startsWith('.'));
  if (hidden) return `${hidden} is a hidden folder, which other tools may own. Choose another folder.`;
  const placeOf = (level: string, settings = tidyExport(typed)): string => exportFile(level, settings).toLowerCase();
  const twin = others.find((other) => placeOf('level', other) === placeOf('level'));
  if (twin) return `It would land on the ${writerOf(twin).label} export. Choose another folder.`;
  const places = new Set(project.levels.map((level) => placeOf(level)));
  const hit = [PROJECT_FILE, ...project.levels, ...project.maps.map(({ file }) => file)].find((file) =>
    places.has(file.toLowerCase()),
  );
  return hit && `It would land on ${hit}. Choose another folder.`;
}

/** As `marchline.json` holds it. Only routes and code have coordinates. */
export function tidyExport({ to, folder, ...coordinates }: ProjectExport): ProjectExport {
  const tidied = { to, folder: pathFrom('', folder.trim()) || '.' };
  return writerOf(tidied).coordinates ? { ...tidied, ...coordinates } : tidied;
}

/** For the Export dialog. `file` is empty for a level that has none yet. */
export function exportsNote({ exports }: Project, file: string): string {
  if (exports.length === 0) return 'To have every save write your game’s files, add an export in Campaign.';
  const places = exports.map((settings) => (file ? exportFile(file, settings) : folderText(settings)));
  const written = `Every save already writes ${file ? '' : 'to '}${namesText([...new Set(places)])}.`;
  const hasRoutes = exports.some(({ to }) => to.startsWith('routes'));
  return hasRoutes ? written : `${written} A runtime needs a Routes export, which you can add in Campaign.`;
}
