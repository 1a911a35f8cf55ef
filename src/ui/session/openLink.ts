import { runCommand } from '../../editor/commands/index.ts';
import { holdsLevel } from '../../formats/share/link.ts';
import type { ReadLink } from '../../formats/share/packedLevel.ts';
import { levelName } from '../../level/wording.ts';
import { openLevel, present } from './opening.ts';
import { likenessOf } from './openLevels.ts';
import type { Session } from './Session.ts';

/** Opens the level in the page's address, if there is one. Never rejects. */
export async function openAddress(session: Session): Promise<void> {
  const { hash } = location;
  if (!holdsLevel(hash)) return;
  try {
    const read = await openLink(session, hash);
    // A reload must come back to the visitor's copy, with their edits. But it may be what brings a newer Marchline.
    const isSpent = 'level' in read || !read.isNewer;
    if (isSpent && location.hash === hash) history.replaceState(null, '', location.pathname + location.search);
  } catch (error) {
    session.tellOf(error);
  }
}

/** Opens a link's level as a copy, so that neither the link nor an edit of it changes a level of the visitor's own. */
export async function openLink(session: Session, link: string): Promise<ReadLink> {
  const { editor } = session;
  const read = await editor.background.run('Opening the link', 'readLink', [link]);
  const report = (title: string, summary: string): void =>
    editor.showDialog({ kind: 'messages', title, summary, messages: read.messages });
  if ('failure' in read) {
    report('This link could not be opened', read.failure);
    return read;
  }
  const { level, purpose, messages } = read;
  const name = levelName(level);
  const likeness = await likenessOf(session, level);
  const welcome = (notice: string) => (): void => {
    if (purpose === 'play') runCommand(editor, 'playtest');
    else editor.notify(notice);
    if (messages.length > 0) report(`${name} opened with warnings`, 'It may be from a newer Marchline.');
  };
  if (likeness?.id) {
    const notice = `Your levels has ${name} already. This is a copy, which is stored once you change it.`;
    present(session, session.storage.draft(level, `level:${likeness.id}`), welcome(notice));
  } else {
    const beside = likeness?.hasNamesake ? ' Your other level of that name is as it was.' : '';
    openLevel(session, level, undefined, welcome(`This is your own copy of ${name}.${beside}`));
  }
  return read;
}
