import { newLevel } from '../../level/create.ts';
import { withStartingGold } from '../../level/startingGold.ts';
import type { Session } from '../session/Session.ts';
import { present } from '../session/opening.ts';
import { nextLevelName, withRenamed } from './edits.ts';
import { readableLevel } from './Verdicts.ts';

/** How long typing must rest before a file is renamed. */
const REST_MS = 1000;

/** Keeps the open level's file named after it, until another level or the campaign is opened. */
function nameFileAfterLevel(session: Session): void {
  const { editor, current } = session;
  const { storage } = session.project!;
  let resting: ReturnType<typeof setTimeout> | undefined;
  const rename = (): void => {
    const file = current.state.id;
    const name = readableLevel(storage.copy, file)?.name;
    if (name?.trim()) storage.change((copy) => withRenamed(copy, file, name, true));
  };
  const end = (): void => {
    clearTimeout(resting);
    for (const unsubscribe of subscriptions) unsubscribe();
    rename();
  };
  const subscriptions = [
    editor.document.store.subscribe(({ level }, before) => {
      if (level.name === before.level.name) return;
      clearTimeout(resting);
      resting = setTimeout(rename, REST_MS);
    }),
    current.store.subscribe(({ isOpen }) => isOpen || end()),
    editor.chrome.subscribe(({ dialog }) => dialog?.kind === 'library' && current.state.id !== '' && end()),
  ];
}

/** "New level" asks for nothing. It is numbered, and its file takes the name that the designer then gives it. */
export function openNewInProject(session: Session): void {
  const { storage } = session.project!;
  const level = withStartingGold({ ...newLevel(), name: nextLevelName(storage.copy) }, storage.copy.project.value);
  present(session, storage.draft(level), () => {
    session.editor.document.unnamed.noteNewLevel(session.editor.settledLevel);
    nameFileAfterLevel(session);
  });
}
