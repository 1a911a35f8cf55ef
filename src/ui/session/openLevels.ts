import type { FileMessage } from '../../editor/chrome.ts';
import type { Level } from '../../level/schema.ts';
import { counted, levelName } from '../../level/wording.ts';
import { checksumOf } from '../../formats/checksum.ts';
import { explainFailure, type FileLink } from '../../storage/database.ts';
import type { OpenedFile } from '../../storage/files.ts';
import { pack } from '../../storage/packing.ts';
import { twinFinder, type Likeness } from '../../storage/twins.ts';
import { openLevel, openStored } from './opening.ts';
import type { Session } from './Session.ts';

/** How a level compares with those that are stored. Nothing, if that cannot be read. */
export async function likenessOf({ storage, library, project }: Session, level: Level): Promise<Likeness | undefined> {
  if (project) return project.storage.likenessOf(level).catch(() => undefined);
  await storage.flush();
  return twinFinder(library)
    .then((twinOf) => twinOf(level))
    .catch(() => undefined);
}

export async function openLevelFile(session: Session, file: OpenedFile): Promise<void> {
  const { editor } = session;
  const { level, format, messages } = await editor.background.run(`Opening ${file.name}`, 'readLevel', [file]);
  const report = (title: string, summary: string): void => editor.showMessages(title, summary, messages);
  if (!level) return report(`${file.name} could not be opened`, 'Your open level is as it was, and so is the file.');

  const link: FileLink | undefined =
    file.handle && (format === 'json' || format === 'xml')
      ? {
          name: file.name,
          format,
          handle: file.handle,
          diskChecksum: checksumOf(await file.text()),
          levelChecksum: pack(level).checksum,
          lossy: messages.length > 0,
        }
      : undefined;
  // Opening one file again and again should not fill the library with copies.
  const twin = await likenessOf(session, level);
  const warn = (): void => {
    if (messages.length > 0) report(`${file.name} opened with warnings`, 'The file itself is unchanged.');
    if (twin?.hasNamesake)
      editor.notify(
        `This is ${file.name} as it is on disk. ${session.project ? 'The project' : 'Your levels'} also keeps a different ${levelName(level)}.`,
      );
  };
  const relink = (): void => {
    const { current } = session;
    if (link) current.linkTo({ ...link, levelChecksum: pack(current.level).checksum });
    warn();
  };
  if (!twin?.id || !(await openStored(session, twin.id, relink))) openLevel(session, level, link, warn);
}

/** Adds many levels to the library or the project, leaving the open one as it is. `others` tells of the files that came with them. */
export async function addLevels(session: Session, files: File[], others: FileMessage[]): Promise<void> {
  const { library, editor, project } = session;
  await session.storage.flush();
  const twinOf = project
    ? (level: Level) => likenessOf(session, level)
    : await twinFinder(library).catch(() => undefined);
  const add = async (level: Level): Promise<unknown> =>
    project ? project.addLevel(project.storage, level) : library.put(level);
  const messages = [...others];
  let added = 0;
  let twins = 0;
  let namesakes = 0;
  for (const file of files) {
    const read = await editor.background.run(`Reading ${file.name}`, 'readLevel', [file]);
    messages.push(...read.messages.map((message) => ({ ...message, file: file.name })));
    if (!read.level) continue;
    try {
      const twin = await twinOf?.(read.level);
      if (twin?.id) twins++;
      else await add(read.level).then(() => added++);
      if (twin?.hasNamesake) namesakes++;
    } catch (error) {
      messages.push({ severity: 'error', text: `${file.name} was not added. ${explainFailure(error)}` });
    }
  }
  const summary = [
    `Added ${counted(added, 'level')}.`,
    twins > 0 && `${counted(twins, 'was', 'were')} here already.`,
    namesakes > 0 &&
      `${counted(namesakes, 'has', 'have')} the name of a different level here, which may be newer. Both are kept.`,
  ]
    .filter(Boolean)
    .join(' ');
  if (messages.length > 0) return editor.showMessages('Some files need a look', summary, messages);
  library.suspectChange();
  editor.showDialog({ kind: 'library' });
  editor.notify(summary);
}
