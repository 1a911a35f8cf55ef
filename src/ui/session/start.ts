import { EXAMPLES } from '../../editor/examples.ts';
import { Autosave } from '../../storage/Autosave.ts';
import { explainFailure } from '../../storage/database.ts';
import { replayJournals } from '../../storage/journal.ts';
import { keepOffline } from '../../storage/offline.ts';
import { openExample, openNew, openStored } from './opening.ts';
import { lastPlace } from './place.ts';
import type { Session } from './Session.ts';
import { followTheme } from './theme.ts';

async function reopen(session: Session): Promise<boolean> {
  const { library } = session;
  const journals = await replayJournals(library);
  const stranded = journals.findLast((entry) => !entry.storedAs && lastPlace() === `level:${entry.id}`);
  if (stranded) {
    // Storage still fails, so the journal is the only copy. Going on as its writer keeps it current.
    session.show(new Autosave(library, stranded.level, stranded, stranded.writer));
    session.current.change(stranded.level);
    return true;
  }
  const entries = (await library.list()).filter((entry) => entry.deletedAt === undefined);
  session.attempt(library.emptyOldBin());
  const place = lastPlace(entries.find((entry) => !entry.damaged));
  const movedTo = journals.findLast((entry) => place === `level:${entry.id}`)?.storedAs;
  const wanted = entries.find(({ id }) => (movedTo ? id === movedTo : place === `level:${id}`));
  return wanted !== undefined && openStored(session, wanted.id);
}

/** Opens what was open last time, or the showcase on a first visit. */
export async function startSession(session: Session): Promise<void> {
  const { editor, store } = session;
  followTheme(editor);
  keepOffline((update) => store.setState({ update }));
  try {
    if (await reopen(session)) return;
  } catch (error) {
    store.setState({ libraryFailure: explainFailure(error) });
  }
  // A refusal of the stored level must stay in view over its stand-in.
  const { dialog } = editor.state;
  const example = EXAMPLES.find(({ file }) => lastPlace() === `example:${file}`) ?? EXAMPLES[0];
  if (lastPlace() === 'new') openNew(session);
  else await openExample(session, example.file).catch(() => openNew(session));
  editor.set({ dialog });
}
