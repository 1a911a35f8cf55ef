import type { FileMessage } from '../../editor/chrome.ts';
import { baseName } from '../../formats/import/fileNames.ts';
import { listing, pathEnd, warning } from '../../formats/message.ts';
import { MOST_LEVELS } from '../../level/project/schema.ts';
import { withStartingGold } from '../../level/startingGold.ts';
import type { Level } from '../../level/schema.ts';
import { counted } from '../../level/wording.ts';
import { besideMap, withFiles } from '../../storage/folders.ts';
import { newKey } from '../../storage/newKey.ts';
import type { FetchedMap } from '../../storage/project/ProjectMaps.ts';
import { openStored } from '../session/opening.ts';
import type { Session } from '../session/Session.ts';

export interface MapFiles {
  companions: File[];
  /** The map of the project that the file is, which its level then remembers. */
  inProject: FetchedMap | undefined;
}

/** A map of the project brings its own files. */
export async function filesOfMap({ project }: Session, file: File, given: readonly File[]): Promise<MapFiles> {
  const inProject = await project?.maps.recognise(file);
  return { inProject, companions: withFiles(besideMap(file, inProject?.companions ?? []), given) };
}

/** Makes a level of each map, with the choices that its dialog would start with. A map that has a level is passed over. */
export async function addMaps(session: Session, maps: readonly File[], given: readonly File[]): Promise<void> {
  const { editor } = session;
  const project = session.project!;
  const { storage } = project;
  editor.showDialog(null);
  const made: { level: Level; inProject: FetchedMap | undefined }[] = [];
  const messages: FileMessage[] = [];
  let known = 0;
  for (const file of maps) {
    if (storage.copy.project.value.levels.length + made.length >= MOST_LEVELS) {
      messages.push(warning(`A project holds ${MOST_LEVELS} levels at most, so the other maps are left out.`));
      break;
    }
    const { companions, inProject } = await filesOfMap(session, file, given);
    if (inProject && project.maps.hasLevel(inProject.path)) {
      known++;
      continue;
    }
    const source = { key: newKey(), file, companions, part: undefined };
    const { level, found, ...said } = await editor.background.run(`Importing ${file.name}`, 'previewImport', [source]);
    const missing = found?.findings.missing ?? [];
    const art =
      missing.length > 0
        ? [warning(`${listing(missing.map(pathEnd))} did not come with the map, so art is missing.`)]
        : [];
    messages.push(...[...said.messages, ...art].map((message) => ({ ...message, file: baseName(file.name) })));
    if (level) made.push({ level, inProject });
  }

  const files = made.map(({ level, inProject }) => {
    const file = project.addLevel(storage, withStartingGold(level, storage.copy.project.value));
    if (inProject) project.maps.remember(file, inProject);
    return file;
  });
  const passedOver = known > 0 ? ` ${counted(known, 'map has', 'maps have')} a level already.` : '';
  const summary = `Added ${counted(files.length, 'level')}.${passedOver}`;
  if (files[0] && !(await openStored(session, files[0]))) return;
  if (messages.length > 0) editor.showMessages('Notes on the maps', summary, messages);
  else editor.notify(summary);
}
