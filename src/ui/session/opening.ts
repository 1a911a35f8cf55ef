import { chooseTool } from '../../editor/input.ts';
import { autoplay } from '../../editor/playback.ts';
import { readJson } from '../../formats/read/readJson.ts';
import { designersLevel } from '../../level/create.ts';
import type { Level } from '../../level/schema.ts';
import { levelName } from '../../level/wording.ts';
import type { FileLink } from '../../storage/database.ts';
import type { Openable, Unreadable } from '../../storage/DocumentStorage.ts';
import { download, fetchSiteFile } from '../../storage/files.ts';
import { downloadLevel } from '../../storage/levelFile.ts';
import { focusMap } from '../keys/focus.ts';
import { dateText } from '../library/dates.ts';
import type { Session } from './Session.ts';

/** Opens a level; but first asks, if the open one could not be stored. `then` runs once it is open. */
export function present(session: Session, openable: Openable, then?: () => void): void {
  const { editor } = session;
  const { current } = session.store.getState();
  const replace = (): void => {
    session.show(openable);
    const hasPaths = openable.level.paths.length > 0;
    chooseTool(editor, hasPaths || openable.level.tiles ? 'select' : 'path');
    // Someone coming back to their work did not ask for it to move.
    if (hasPaths && session.current.state.status === 'untouched') autoplay(editor);
    // The next keys are for the level, not for the button that opened it.
    focusMap();
    then?.();
  };
  if (!current || !session.storage.store.getState().failing.includes(current)) return replace();
  const run = (): void => {
    downloadLevel(current.level);
    replace();
  };
  const text = `${current.state.failure} ${levelName(current.level)} exists only in this tab.`;
  const choices = [{ label: 'Download it and go on', run }];
  editor.showDialog({ kind: 'confirm', title: 'This level is not saved', text, choices });
}

export function openNew(session: Session, then?: () => void): void {
  present(session, session.storage.draft(designersLevel(), 'new'), () => {
    session.editor.document.unnamed.noteNewLevel(session.editor.settledLevel);
    then?.();
  });
}

export async function openExample(session: Session, file: string): Promise<void> {
  const fetched = await fetchSiteFile(`examples/${encodeURIComponent(file)}`, 'The example');
  const level = readJson(await fetched.text());
  if (!level) throw new Error('The example could not be read. Reload the page and try again.');
  present(session, session.storage.draft(level, `example:${file}`));
}

/** Opens a level from outside as a new one in the library. */
export function openLevel(session: Session, level: Level, file?: FileLink, then?: () => void): void {
  present(session, session.storage.draft(level), () => {
    session.current.linkTo(file);
    then?.();
  });
}

/** Says whether it opened. If not, the designer is told why. */
export async function openStored(session: Session, id: string, then?: () => void): Promise<boolean> {
  const stored = await session.storage.load(id);
  if ('level' in stored) present(session, stored, then);
  else explainUnreadable(session, stored);
  return 'level' in stored;
}

export function explainUnreadable(session: Session, stored: Unreadable): void {
  const { editor } = session;
  if (stored.fault === 'missing') editor.notify('That level is no longer in this browser’s storage.');
  if (stored.fault === 'file') {
    const title = `${stored.file} cannot be opened`;
    const summary = 'Marchline leaves the file as it is.';
    editor.showMessages(title, summary, stored.messages);
  }
  if (stored.fault === 'newer') {
    const summary =
      'It was stored by a newer version of Marchline, and is left untouched. Reload the page to get that version.';
    editor.showMessages('This level cannot be opened here', summary);
  }
  if (stored.fault !== 'corrupt') return;
  const { data, snapshot } = stored;
  const choices = [
    {
      label: 'Download the damaged data',
      run: () => download(JSON.stringify(data, null, 2), 'damaged-level.json', 'application/json'),
    },
  ];
  if (snapshot) {
    const run = (): void => session.attempt(snapshot.restore().then((id) => openStored(session, id)));
    choices.push({ label: 'Restore the snapshot', run });
  }
  const offer = snapshot
    ? `The last good snapshot of “${snapshot.level.name}” is from ${dateText(snapshot.at)}.`
    : 'No snapshot of it can be read either.';
  const text = `It has been set aside untouched. ${offer}`;
  editor.showDialog({ kind: 'confirm', title: 'A stored level is damaged', text, choices });
}
