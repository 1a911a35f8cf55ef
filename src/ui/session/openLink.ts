import { runCommand } from '../../editor/commands/index.ts';
import { holdsLevel } from '../../formats/share/link.ts';
import type { ReadLink } from '../../formats/share/packedLevel.ts';
import { levelName } from '../../level/wording.ts';
import { openLevel, present } from './opening.ts';
import { likenessOf } from './openLevels.ts';
import type { Session } from './Session.ts';

/** The fragment of the link whose game is being played. It stays in the address, so that a reload comes back to the game. */
let played = '';

function tidyAddress(): void {
  history.replaceState(null, '', location.pathname + location.search + played);
}

/** Opens the level in the page's address, now and whenever that changes. Never rejects. */
export function followAddress(session: Session): Promise<void> {
  window.addEventListener('hashchange', () => void openAddress(session));
  session.editor.chrome.subscribe(({ playtesting }) => {
    if (!played || playtesting) return;
    const isShown = location.hash === played;
    played = '';
    if (isShown) tidyAddress();
  });
  return openAddress(session);
}

async function openAddress(session: Session): Promise<void> {
  const { hash } = location;
  if (!holdsLevel(hash)) return;
  try {
    const read = await openLink(session, hash);
    if (read && 'level' in read && session.editor.chrome.getState().playtesting) played = hash;
    // Otherwise a reload must come back to the visitor's copy, with their edits. But it may be what brings a newer Marchline.
    if (location.hash === hash && !(read && 'failure' in read && read.isNewer)) tidyAddress();
  } catch (error) {
    session.reportFailure(error);
  }
}

/**
 * Opens a link's level as a copy, so that neither the link nor an edit of it changes a level of the visitor's own.
 * Gives nothing if they would rather stay in their game.
 */
export async function openLink(session: Session, link: string): Promise<ReadLink | undefined> {
  const { editor, game } = session;
  const read = await editor.background.run('Opening the link', 'readLink', [link]);
  const report = (title: string, summary: string): void => editor.showMessages(title, summary, read.messages);
  if ('failure' in read) {
    report('This link could not be opened', read.failure);
    return read;
  }
  if (game.current && !(await game.current.mayLeave())) return undefined;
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
