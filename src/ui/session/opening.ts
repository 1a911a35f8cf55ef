import { chooseTool } from '../../editor/input.ts';
import { autoplay } from '../../editor/playback.ts';
import { readJson } from '../../formats/json/read.ts';
import { newLevel } from '../../level/create.ts';
import type { Level } from '../../level/schema.ts';
import { Autosave } from '../../storage/Autosave.ts';
import type { FileLink } from '../../storage/database.ts';
import { download } from '../../storage/files.ts';
import { dateText } from '../library/dates.ts';
import type { Session } from './Session.ts';
import { focusMap } from '../keys/focus.ts';

function present(session: Session, autosave: Autosave, place?: string, then?: () => void): void {
  session.leave(() => {
    session.show(autosave, place);
    const hasPaths = autosave.level.paths.length > 0;
    chooseTool(session.editor, hasPaths || autosave.level.tiles ? 'select' : 'path');
    // Someone coming back to their work did not ask for it to move.
    if (hasPaths && autosave.state.status === 'untouched') autoplay(session.editor);
    // The next keys are for the level, not for the button that opened it.
    focusMap();
    then?.();
  });
}

export function openNew(session: Session): void {
  present(session, new Autosave(session.library, newLevel()), 'new');
}

export async function openExample(session: Session, file: string): Promise<void> {
  const response = await fetch(`examples/${encodeURIComponent(file)}`).catch(() => undefined);
  const level = response?.ok ? readJson(await response.text()) : undefined;
  if (!level) throw new Error('The example could not be loaded. Check the connection and try again.');
  present(session, new Autosave(session.library, level), `example:${file}`);
}

/** Opens a level from outside as a new one in the library. `then` runs once it is open. */
export function openLevel(session: Session, level: Level, file?: FileLink, then?: () => void): void {
  const autosave = new Autosave(session.library, level);
  present(session, autosave, undefined, () => {
    autosave.linkTo(file);
    then?.();
  });
}

/** Says whether it opened. If not, a dialog says why. */
export async function openStored(session: Session, id: string, then?: () => void): Promise<boolean> {
  await session.flush();
  const loaded = await session.library.load(id);
  if ('level' in loaded) present(session, new Autosave(session.library, loaded.level, loaded.record), undefined, then);
  else if (loaded.fault === 'corrupt') await offerSnapshot(session, id);
  else if (loaded.fault === 'newer') {
    const summary =
      'It was stored by a newer version of Marchline, and is left untouched. Reload the page to get that version.';
    session.editor.set({
      dialog: { kind: 'messages', title: 'This level cannot be opened here', summary, messages: [] },
    });
  }
  return 'level' in loaded;
}

async function offerSnapshot(session: Session, id: string): Promise<void> {
  const { library, editor } = session;
  const [snapshot, record] = await Promise.all([library.lastGoodSnapshot(id), library.damagedRecord(id)]);
  const choices = [
    {
      label: 'Download the damaged data',
      run: () => download(JSON.stringify(record, null, 2), 'damaged-level.json', 'application/json'),
    },
  ];
  if (snapshot) {
    const restore = async (): Promise<unknown> =>
      openStored(session, await library.put(snapshot.level, { id, revision: 0 }));
    choices.push({ label: 'Restore the snapshot', run: () => session.attempt(restore()) });
  }
  const offer = snapshot
    ? `The last good snapshot of “${snapshot.level.name}” is from ${dateText(snapshot.at)}.`
    : 'No snapshot of it can be read either.';
  editor.set({
    dialog: {
      kind: 'confirm',
      title: 'A stored level is damaged',
      text: `It has been set aside untouched. ${offer}`,
      choices,
    },
  });
}
