import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { isMapFile } from '../../formats/import/references.ts';
import { warning } from '../../formats/message.ts';
import { remembering } from '../../level/project/maps.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import { reasonOf } from '../failure.ts';
import { companionsOf, type MapFiles } from '../mapFiles.ts';
import { printMessages, type Terminal } from '../terminal.ts';
import { planExports } from './exports.ts';
import { filesUnder } from './findLevels.ts';
import type { Folder } from './Folder.ts';
import { digestOf } from './imageFiles.ts';
import { findListing } from './openProject.ts';
import type { ProjectFiles } from './ProjectFiles.ts';
import { saveChanges } from './saveChanges.ts';

const MAP_ENDING = /\.(tmx|tmj|ldtk)$/i;
/** Of these, only the content tells a map. */
const PLAIN_ENDING = /\.(json|xml|ldtkl)$/i;

export interface ProjectMap extends MapFiles {
  bytes: Uint8Array;
  checksum: string;
}

/** Undefined for a file that is missing, is no map, or lies outside the project. */
async function mapBytes(folder: Folder, file: string): Promise<Uint8Array | undefined> {
  const real = await folder.real(file).catch(() => '');
  if (!MAP_ENDING.test(real) && !PLAIN_ENDING.test(real)) return undefined;
  const bytes = await folder.read(file).catch(() => undefined);
  return bytes && (MAP_ENDING.test(real) || isMapFile(bytes)) ? bytes : undefined;
}

/** A map of the project, with those of its files that are inside the project too. */
export async function readProjectMap(folder: Folder, file: string): Promise<ProjectMap | undefined> {
  const bytes = await mapBytes(folder, file);
  if (!bytes) return undefined;
  const found = await companionsOf(join(folder.root, file), bytes, (real) => folder.pathOf(real) !== undefined);
  return { ...found, bytes, checksum: digestOf([bytes, ...found.companions.values()].map(digestOf).join()) };
}

/** The Tiled and LDtk maps in the folder, other than the project's own exports. */
export async function findMaps(files: ProjectFiles): Promise<string[]> {
  const { folder } = files;
  const { value: project } = await files.project();
  const exports = project ? await planExports(folder, project) : [];
  const own = new Set([...(project?.levels ?? []), ...exports.flatMap(({ path, refusal }) => (refusal ? [] : path))]);
  const maps = [];
  for (const file of await filesUnder(folder)) {
    if (own.has(file) || /\.ldtkl$/i.test(file)) continue;
    if (MAP_ENDING.test(file) || (PLAIN_ENDING.test(file) && (await mapBytes(folder, file)))) maps.push(file);
  }
  return maps;
}

/** Notes in its project that a listed level has taken the changes of a map that is inside that project. */
export async function rememberMap(levelFile: string, mapFile: string, terminal: Terminal): Promise<void> {
  const { files, stored, file: level } = (await findListing(levelFile)) ?? {};
  if (!files || !stored?.value || level === undefined) return;
  const file = files.folder.pathOf(await realpath(mapFile).catch(() => ''));
  const map = file !== undefined && (await readProjectMap(files.folder, file));
  if (!map) return;
  const maps = remembering(stored.value, { level, file, checksum: map.checksum });
  const isExport = (await planExports(files.folder, stored.value)).some(
    ({ path, refusal }) => !refusal && path === file,
  );
  if (maps === stored.value.maps || isExport) return;

  const project = { value: { ...stored.value, maps }, revision: stored.revision };
  const save = (): Promise<string | false> =>
    saveChanges(files, { project, levels: [] }).then(
      (saved) => !('revisions' in saved) && 'It has changed since it was read.',
      (error: unknown) => `It cannot be written: ${reasonOf(error)}.`,
    );
  const obstacle = stored.loss ? `Writing it would lose something. ${stored.loss.text}` : await save();
  if (obstacle)
    printMessages(terminal, files.folder.shown(PROJECT_FILE), [
      warning(`The level's map is not noted here. ${obstacle}`),
    ]);
}
