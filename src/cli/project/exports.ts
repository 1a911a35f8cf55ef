import type { Format } from '../../formats/format.ts';
import { writeLevel, type Level } from '../../formats/index.ts';
import { quote } from '../../formats/message.ts';
import { inFolder, pathFrom, stemOf } from '../../formats/project/paths.ts';
import type { FileFault } from '../../formats/project/protocol.ts';
import { WRITERS } from '../../formats/registry.ts';
import { withCoordinates } from '../../formats/routes/space.ts';
import { imagesIn } from '../../level/images.ts';
import { standingAlone, withRoster } from '../../level/project/roster.ts';
import { PROJECT_FILE, type Project, type ProjectExport } from '../../level/project/schema.ts';
import { reasonOf } from '../failure.ts';
import type { Folder } from './Folder.ts';
import { missingPathOf } from './imageFiles.ts';

export interface Target {
  level: string;
  path: string;
  settings: ProjectExport;
  /** Why it may not be written. */
  refusal?: string;
}

/** How a map from Tiled or LDtk starts. */
const MAP = /<map\s|"(tiledversion|tilewidth|__header__)"\s*:/;

function writerOf({ to }: ProjectExport): Format {
  return WRITERS.find(({ id }) => id === to)!;
}

function exportPath(level: string, settings: ProjectExport): string {
  return inFolder(pathFrom('', settings.folder)!, `${stemOf(level)}.${writerOf(settings).extension}`);
}

/** Every export of the project, in the order of its levels. */
export async function planExports(folder: Folder, project: Project): Promise<Target[]> {
  const kept = [
    [PROJECT_FILE, "the project's own file"],
    ...project.levels.map((file) => [file, `the level ${quote(file)}`]),
    ...project.maps.map(({ file }) => [file, `the map ${quote(file)}`]),
  ] as [path: string, what: string][];
  const occupants = new Map(
    await Promise.all(kept.map(async ([path, what]) => [await folder.placeOf(path), what] as const)),
  );

  const targets = project.levels.flatMap((level) =>
    project.exports.map((settings): Target => ({ level, settings, path: exportPath(level, settings) })),
  );
  const places = await Promise.all(targets.map(({ path }) => folder.placeOf(path)));
  const [first, last] = [new Map<string, Target>(), new Map<string, Target>()];
  for (const [i, place] of places.entries()) (first.has(place) ? last : first).set(place, targets[i]!);
  return targets.map((target, i) => {
    const other = first.get(places[i]!) === target ? last.get(places[i]!) : first.get(places[i]!);
    const occupant = occupants.get(places[i]!) ?? (other && `the ${other.settings.to} export of ${quote(other.level)}`);
    return occupant ? { ...target, refusal: `it would land on ${occupant}` } : target;
  });
}

export function refusalOf({ level, path, settings }: Target, reason: string): FileFault {
  return { file: path, severity: 'error', text: `The ${settings.to} export of ${level} is not written: ${reason}.` };
}

/**
 * What stands in an export's place and is somebody's work: a map that no level remembers, or a game's own scene, drawing
 * or code. The maps that Marchline exports carry its name.
 */
async function ownWorkAt(folder: Folder, { path, settings }: Target): Promise<string | undefined> {
  const text = (await folder.read(path))?.toString() ?? '';
  if (MAP.test(text) && !text.includes('marchline')) return 'a map';
  const { signature = '' } = writerOf(settings);
  return text === '' || text.includes(signature) ? undefined : 'a file that Marchline did not write';
}

/** Deletes the exports of a level that has been given another name. */
export async function removeExports(folder: Folder, project: Project, level: string): Promise<void> {
  const targets = await planExports(folder, { ...project, levels: [...project.levels, level] });
  for (const target of targets)
    if (target.level === level && !target.refusal && !(await ownWorkAt(folder, target)))
      await folder.remove(target.path);
}

export interface Exported {
  /** After `failed`, which is the disk's doing, another try may work. */
  outcome: 'written' | 'current' | 'unread' | 'refused' | 'failed';
  messages: FileFault[];
}

/** Writes one export of a level's own part, unless the file is up to date. */
export async function writeExport(folder: Folder, project: Project, own: Level, target: Target): Promise<Exported> {
  const { path, settings, refusal } = target;
  if (refusal) return { outcome: 'refused', messages: [refusalOf(target, refusal)] };
  try {
    const level = withRoster(own, project);
    const [missing] = imagesIn(standingAlone(level)).flatMap(({ image }) => missingPathOf(image) ?? []);
    if (missing !== undefined)
      return { outcome: 'refused', messages: [refusalOf(target, `its image ${quote(missing)} is missing`)] };
    const written = writeLevel(withCoordinates(level, writerOf(settings), settings), settings.to, path);
    const messages = written.messages.map((message) => ({ ...message, file: path }));
    if (messages.some(({ severity }) => severity === 'error')) return { outcome: 'refused', messages };
    const work = await ownWorkAt(folder, target);
    if (work) return { outcome: 'refused', messages: [refusalOf(target, `it would land on ${work}`)] };
    const changed = await folder.write(new Map([[path, written.text]]));
    return { outcome: changed.length > 0 ? 'written' : 'current', messages };
  } catch (error) {
    return { outcome: 'failed', messages: [refusalOf(target, reasonOf(error))] };
  }
}
