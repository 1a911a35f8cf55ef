import type { Level } from '../../level/schema.ts';
import { counted, freeName } from '../../level/wording.ts';
import { zipLevels } from '../../storage/archive.ts';
import { explainFailure, type LevelRecord } from '../../storage/database.ts';
import { download } from '../../storage/files.ts';
import { openNew } from '../session/opening.ts';
import type { Session } from '../session/Session.ts';

// Each gives a sentence for the dialog's status line.

async function readable({ library }: Session, id: string): Promise<{ level: Level; record: LevelRecord }> {
  const loaded = await library.load(id);
  if ('level' in loaded) return loaded;
  throw new Error('That level cannot be read. Open it to see why.');
}

export async function rename(session: Session, id: string, name: string): Promise<string> {
  if (id === session.current.state.id) session.editor.edit('Rename level', (level) => ({ ...level, name }));
  else {
    const { level, record } = await readable(session, id);
    await session.library.put({ ...level, name }, record);
  }
  return `Renamed to ${name}.`;
}

export async function duplicate(session: Session, id: string): Promise<string> {
  const { level } = await readable(session, id);
  const name = freeName(level.name, await session.library.list());
  await session.library.put({ ...level, name });
  return `Added ${name}.`;
}

export async function moveToBin(session: Session, id: string, name: string): Promise<string> {
  // A write that came after this would bring the level back.
  await session.storage.flush();
  await session.library.setDeleted(id, true);
  const { dialog } = session.editor.chrome.getState();
  if (id === session.current.state.id) openNew(session, () => session.editor.showDialog(dialog));
  return `Deleted ${name}.`;
}

export async function bringBack({ library, current }: Session, id: string, name: string): Promise<string> {
  if (!(await library.setDeleted(id, false))) throw new Error(`${name} was deleted for good in another tab.`);
  if (id === current.state.id) library.suspectChange(id);
  return `${name} is back.`;
}

export async function erase({ library }: Session, id: string, name: string): Promise<string> {
  if (await library.erase(id)) return `${name} is gone for good.`;
  throw new Error(`${name} was brought back in another tab, so it was not deleted.`);
}

/** All that can be had: what could not be stored, and whatever storage still gives. */
export async function downloadAll({ storage, library, current }: Session): Promise<string> {
  const levels = await storage.unstored();
  let shortfall = '';
  try {
    const others = (await library.list()).filter(({ id, deletedAt }) => deletedAt === undefined && !levels.has(id));
    let unread = 0;
    for (const { id } of others) {
      const loaded = await library.load(id).catch(() => undefined);
      if (loaded && 'level' in loaded) levels.set(id, loaded.level);
      else unread++;
    }
    if (unread > 0) shortfall = ` ${unread} could not be read and stayed out.`;
  } catch (error) {
    if (current.state.status === 'saved') levels.set(current.state.id, current.level);
    shortfall = ` ${explainFailure(error)} Any levels in it stayed out.`;
  }
  if (levels.size === 0) throw new Error(`Nothing was downloaded.${shortfall}`);
  download(zipLevels([...levels.values()]), 'marchline-levels.zip', 'application/zip');
  return `Downloaded ${counted(levels.size, 'level')}.${shortfall}`;
}
