import type { Level } from '../../level/schema.ts';
import { counted, freeName } from '../../level/wording.ts';
import type { LevelRecord } from '../../storage/database.ts';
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
  await session.library.setDeleted(id, true);
  if (id === session.current.state.id) {
    openNew(session);
    session.editor.showDialog({ kind: 'library' });
  }
  return `Deleted ${name}.`;
}

export async function downloadAll(session: Session): Promise<string> {
  const { zipLevels } = await import('../../storage/archive.ts');
  const entries = (await session.library.list()).filter((entry) => entry.deletedAt === undefined);
  const levels: Level[] = [];
  for (const { id } of entries) {
    const loaded = await session.library.load(id);
    if ('level' in loaded) levels.push(id === session.current.state.id ? session.current.level : loaded.level);
  }
  download(zipLevels(levels), 'marchline-levels.zip', 'application/zip');
  const skipped = entries.length - levels.length;
  return `Downloaded ${counted(levels.length, 'level')}.${skipped > 0 ? ` ${skipped} could not be read and stayed out.` : ''}`;
}
